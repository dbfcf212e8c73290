// Puzzles of a step or two, on which a simple mistake shows whatever else is wrong.
#pragma once

#include "problem/problem.h"

struct TinyPuzzle {
    enum Kind { Far, Step, Chain, DeadEnd };
    enum Position : size_t { First = 0, Middle = 2, Last = 5 };

    Kind kind;
    Words chain;  // from beginWord to endWord
    bool listsBeginWord;
    bool listsEndWord = true;

    // Of a step.
    Position position = First;
    char letter = 0;            // that it writes there
    bool isReversed = false;    // it replaces that letter instead
    bool reordersList = false;  // beginWord and endWord swap places in the list

    Puzzle puzzle() const;
};

// The first is far, with endWord listed. Those on which an attempt is most likely to hang come
// last.
std::vector<TinyPuzzle> tinyPuzzles(bool listsBeginWord);
