// A search is three independent choices: its steps, its order and its count.
#pragma once

#include "mistakes/graph.h"
#include "problem/result.h"

// What a search has counted by its end. One from both ends knows only the first two.
struct Walk {
    bool listsEndWord;
    int length = 0;      // of the ladder that it found; 0 if it found none
    int lastLength = 0;  // of the last word that left the queue
    int wordsTaken = 0;  // from the queue, up to and with endWord
    int wordsAdded = 0;  // to the queue, with beginWord and endWord
    int liveLevels = 0;  // its length, if a level ends by the queue's size of the moment
};

using Steps = std::function<Graph(const Puzzle&)>;  // which words it takes for neighbours
using Order = std::function<Walk(const Graph&)>;    // how it walks them
using Count = std::function<int(const Walk&)>;      // what it returns

// A row of a table. The first is the right choice. Each other row is one mistake, with a file in
// tests/wrong/WA/ and a row in the lesson that has the same words.
template <class Way>
struct Choice {
    std::optional<Mistake> mistake;
    std::vector<Way> ways;  // in which people write it

    // For an order: a search that finds no ladder this long on any case is too broken to stand for
    // its mistakes. So it is with some habits of a search from both ends.
    int mustReach = 3;
};

std::vector<Choice<Steps>> stepChoices();
std::vector<Choice<Order>> orderChoices();

// `noLadder` is tried as what it returns in place of 0.
std::vector<Choice<Count>> countChoices(int noLadder);
