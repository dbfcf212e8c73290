#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/puzzle.h"

// A valid puzzle with what a case file says about it.
struct Case {
    std::string name;  // the file's path, with "#2" for an array's second case
    std::string note;
    Puzzle puzzle;
    std::optional<int> expected;
    std::optional<int> timeLimitMs;
    std::optional<int> memoryLimitMb;
};

// What a reader found in one text.
struct Reading {
    std::vector<Case> cases;
    std::vector<std::string> warnings;
};
