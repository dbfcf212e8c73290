// What the commands that run a solution read from their options.
#pragma once

#include "cases/case.h"
#include "commands/options.h"
#include "runner/result.h"
#include "runner/toolchain.h"

struct Settings {
    explicit Settings(const Options& options);

    // A limit on the command line beats the case's own, which beats the default.
    // The trial points into `entry`.
    Trial trialOf(const Case& entry, int expected) const;

    // Says so when sanitizers are wanted and the compiler has none.
    Programs build(const Source& solution) const;

    std::optional<int> timeLimitMs;
    std::optional<int> memoryLimitMb;
    bool sanitize;
    std::string compiler;
};

Source readSolution(const std::string& path);
