// Searches with one mistake each, from which the small cases that catch them are chosen.
#pragma once

#include <functional>

#include "problem/puzzle.h"

// A puzzle as a search sees it. Word 0 is where it starts, and the listed words follow.
struct Graph {
    Words words;
    size_t goal = 0;  // 0 if endWord is not listed
    std::vector<std::vector<size_t>> neighbours;
    std::vector<int> lettersToGoal;

    explicit Graph(const Puzzle& puzzle);
};

struct Mutant {
    std::string kind;  // completes "To catch …"
    std::function<int(const Graph&)> answer;
};

// A few may be right by luck, and no puzzle catches those.
std::vector<Mutant> allMutants();
