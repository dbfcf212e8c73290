// A puzzle as a search sees it.
#pragma once

#include <functional>

#include "problem/problem.h"

// Whether a search would go from the first word to the second.
using StepRule = std::function<bool(const std::string& from, const std::string& to)>;

inline bool areNeighbours(const std::string& from, const std::string& to) {
    return lettersApart(from, to) == 1;
}

// A search that guesses every letter finds the word itself too.
inline bool areAtMostOneApart(const std::string& from, const std::string& to) {
    return lettersApart(from, to) <= 1;
}

// Word 0 is where the search starts, and the other listed words follow.
struct Graph {
    Words words;
    size_t goal = 0;  // 0 if endWord is not listed
    bool listsBeginWord;
    std::vector<std::vector<size_t>> neighbours;
    std::vector<int> lettersToGoal;

    explicit Graph(const Puzzle& puzzle, const StepRule& isStep = areNeighbours);
};

// The search with each of its habits on and off.
template <class Search>
std::vector<Search> variantsOf(const Search& search, std::initializer_list<bool Search::*> habits) {
    std::vector<Search> all{search};
    for (const auto habit : habits) {
        std::vector<Search> withHabit = all;
        for (Search& variant : withHabit) variant.*habit = true;
        append(all, withHabit);
    }
    return all;
}

using GraphMaker = std::function<Graph(const Puzzle&)>;

// The right graph, with its neighbours in each order in which searches commonly find them.
std::vector<GraphMaker> graphsInEveryOrder();
