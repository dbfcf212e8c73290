// Searches with one mistake each, in all the habits that change their answers.
#pragma once

#include "mistakes/graph.h"

using Search = std::function<int(const Graph&)>;
using Searches = std::vector<Search>;

enum class Flaw {
    None,
    CountsWordsLeaving,
    CountsWordsJoining,
    ReadsLiveSize,
    FirstNeighbourOnly,
    DepthFirst,
    DepthFirstKeepingBest,  // its marks are never taken back, so it misses shorter ladders
    EndsWithLastLevel,
    EndsWithNextLevel
};

Searches fromOneEnd(Flaw flaw);

// These go level by level. They are right, unless they use up a word before they look for it on
// the other side.
Searches fromBothEnds(bool usesUpFirst);

Searches takingTurnsByWord();
