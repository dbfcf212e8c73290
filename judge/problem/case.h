// A case as it is read, and as it is run.
#pragma once

#include <memory>
#include <optional>

#include "problem/puzzle.h"
#include "support/lists.h"

struct Limits {
    double timeMs = 2000;
    double memoryMb = 256;
};

// What a case file or the command line asks for instead.
struct LimitOverrides {
    std::optional<int> timeMs;
    std::optional<int> memoryMb;

    Limits appliedTo(Limits limits) const;
};

struct Case {
    Puzzle puzzle;       // a valid one
    std::string name{};  // the file's path, with "#2" for an array's second case
    std::string note{};
    std::optional<int> expected{};
    LimitOverrides ownLimits{};
    std::string shortName{};  // for CASES too, where the path is long

    const std::string& title() const { return shortName.empty() ? name : shortName; }
    std::string folderName() const;
    std::string bareName() const;  // "hit-cog", "every-length#2"
};

using Cases = std::vector<Case>;

struct CaseSet {
    Cases cases{};
    Lines warnings{};
    Lines refusals{};  // one for each file or folder that was left out
};

// A case with its right answer and its limits worked out.
struct Trial : Case {
    int oracle;
    Limits limits;

    // A limit on the command line beats the case's own, which beats the default.
    explicit Trial(Case entry, const LimitOverrides& commandLine = {});

    int answer() const { return expected.value_or(oracle); }
    Case withOracleAnswer() const;
};

// Every result carries its trial, and a word list can be large.
using SharedTrial = std::shared_ptr<const Trial>;
using Trials = std::vector<SharedTrial>;
