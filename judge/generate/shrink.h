// Smaller versions of inputs that fail.
#pragma once

#include <chrono>
#include <functional>

#include "problem/puzzle.h"

// The inputs of calls in one process. The last is the one that fails.
using Calls = std::vector<Puzzle>;

using Deadline = std::chrono::steady_clock::time_point;

struct Shrunk {
    Calls calls;
    bool isComplete;  // false if the deadline came first
};

// Makes the calls smaller, keeping them valid and failing, until no earlier call, no word and no
// letter position can be dropped, and no listed word can take over as beginWord or endWord.
Shrunk shrink(Calls calls, const std::function<bool(const Calls&)>& stillFails,
              Deadline deadline = Deadline::max());

struct NearbyPuzzle {
    Puzzle puzzle;
    std::string change;  // without "hot"
};

// Valid puzzles that are one small change away, the plainest changes first.
std::vector<NearbyPuzzle> puzzlesNear(const Puzzle& puzzle);
