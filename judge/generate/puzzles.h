// Whole puzzles: random ones, ones that defeat hashes, and smaller versions of those that fail.
#pragma once

#include <functional>

#include "generate/random.h"
#include "problem/puzzle.h"

// A valid puzzle within LeetCode's limits. Word length, alphabet, size, shape, order and the
// places of beginWord and endWord all vary. Most are small, and a few have over 1,000 words.
Puzzle randomPuzzle(Random& random);

// Twins are two words that are not neighbours, but that a usual hash or packing cannot tell apart.
// No random input holds such a pair, so they are searched for.
struct Twins {
    std::string first;
    std::string second;
};

// Ten-letter twins, the same on every call: a pair for each hash, read in each direction.
const std::vector<Twins>& usualTwins();

// The inputs of calls in one process. The last is the one that fails.
using Calls = std::vector<Puzzle>;

// Makes the calls smaller, keeping them valid and failing, until no earlier call, no word and no
// letter position can be dropped, and no listed word can take over as beginWord or endWord.
Calls shrink(Calls calls, const std::function<bool(const Calls&)>& stillFails);
