// The parts of the generated case sets.
#pragma once

#include <functional>

#include "generate/random.h"
#include "mistakes/graph.h"

// Every puzzle of one- or two-letter words, up to renaming, for each kind of list. "xeb" lists
// another word, then endWord, then beginWord.
Cases everyPuzzleListing(const std::vector<std::string>& lists);

// Puzzles of at most 30 words that tell wrong searches from the right one.
Cases casesAgainstMutants();

// Searches with one mistake each, from which the small cases that catch them are chosen.

struct Mutant {
    std::string kind;  // completes "To catch …"
    std::function<int(const Graph&)> answer;
};

// A few may be right by luck, and no puzzle catches those.
std::vector<Mutant> allMutants();

// At LeetCode's limits, and named.
Cases largeCases(const Words& dictionary);

// The answer of these two changes if any pair of twins is taken for one word. The first is against
// a hash that stands for a word in a visited set or an index, the second against one that only
// decides whether a word is listed.
Puzzle ladderThroughTwins(Random& random);
Puzzle ladderPastUnlistedTwins(Random& random);
