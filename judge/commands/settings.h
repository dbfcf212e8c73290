// What the commands that run a solution read from their options.
#pragma once

#include "cases/store.h"
#include "commands/options.h"
#include "runner/result.h"
#include "runner/toolchain.h"

struct Settings {
    explicit Settings(const Options& options);

    // A limit on the command line beats the case's own, which beats the default.
    Limits limitsFor(const Case& entry) const;

    // A trial for each case, pointing into `set`. The oracle checks every case and says what it
    // finds, so that a wrong case is never silently blamed on the solution.
    std::vector<Trial> checkedTrials(const CaseSet& set) const;

    // Says so when sanitizers are wanted and the compiler has none.
    Programs build(const Source& solution) const;

    std::optional<int> timeLimitMs;
    std::optional<int> memoryLimitMb;
    bool sanitize;
    std::string compiler;
};

Source readSolution(const std::string& path);
