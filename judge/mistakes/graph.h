// A puzzle as a search sees it.
#pragma once

#include <functional>

#include "problem/problem.h"

// Whether a search would go from the first word to the second.
using StepRule = std::function<bool(const std::string& from, const std::string& to)>;

inline bool areNeighbours(const std::string& from, const std::string& to) {
    return lettersApart(from, to) == 1;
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

// How a search comes by a word's neighbours. No such habit harms a right search.
struct Lookup {
    // It may scan the list or a sorted set, guess letters in either of two loops, or look up
    // patterns such as h*t.
    enum class By { List, Alphabet, PositionThenLetter, LetterThenPosition, PositionThenList };

    By by;
    bool goesBackwards = false;
    bool findsWordItself = false;  // as when it guesses every letter

    Graph appliedTo(Graph graph, const Words& list) const;
};

std::vector<Lookup> allLookups();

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
