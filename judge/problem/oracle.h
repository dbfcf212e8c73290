// The right answer, by a one-way breadth-first search that shares no code with any solution and
// uses no hashing. Its time is close to linear in the number of letters, for any word length.
#pragma once

#include "problem/puzzle.h"

struct Exploration {
    Words ladder;   // a shortest one, from beginWord to endWord; empty if there is none
    Words reached;  // beginWord, then every word that it leads to, nearest first
    std::vector<size_t>
        levelEnds;  // in `reached`. Level 1 is beginWord, and level 2 its neighbours
};

Exploration explore(const Puzzle& puzzle);

inline int oracleAnswer(const Puzzle& puzzle) {
    return static_cast<int>(explore(puzzle).ladder.size());
}
