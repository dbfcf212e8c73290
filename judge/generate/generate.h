// Making puzzles, and making them smaller. Nothing here reads or writes anything.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/random.h"
#include "problem/problem.h"

// Word lists of a chosen shape. Words are grown one letter at a time, because words drawn
// independently are almost never neighbours.

std::string randomWord(Random& random, size_t length, std::string_view alphabet = allLetters);

// The word with one letter changed. The alphabet needs two letters or more.
std::string mutate(Random& random, std::string word, std::string_view alphabet = allLetters);

// Both start with `first`, and give fewer than `count` words where the alphabet leaves no room.
// In a chain, a word's only neighbours are the words before and after it.
Words chain(Random& random, const std::string& first, size_t count,
            std::string_view alphabet = allLetters);
// In a thicket, each word is a mutation of one of the `reach` words before it. A short reach gives
// long ladders with side branches; a long one gives a dense graph.
Words thicket(Random& random, const std::string& first, size_t count, size_t reach,
              std::string_view alphabet = allLetters);

// Every word that fills the pattern's stars from the alphabet.
Words allMatching(const std::string& pattern, std::string_view alphabet);

// All of the first list, then what is new in the second.
Words merge(Words words, const Words& more);

// Words that `edit` makes equal become one.
Puzzle withEveryWord(Puzzle puzzle, const std::function<void(std::string&)>& edit);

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

// Smaller versions of inputs that fail.

// The inputs of calls in one process. The last is the one that fails.
using Calls = std::vector<Puzzle>;

struct Shrunk {
    Calls calls;
    bool isComplete;  // false if it was told to stop
};

// Makes the calls smaller, keeping them valid and failing, until no earlier call, no word and no
// letter position can be dropped, and no listed word can take over as beginWord or endWord.
// `mayGoOn` is asked before each step.
Shrunk shrink(
    Calls calls, const std::function<bool(const Calls&)>& stillFails,
    const std::function<bool()>& mayGoOn = [] { return true; });

struct NearbyPuzzle {
    Puzzle puzzle;
    std::string change;  // such as "with the list reversed"; empty if no few words say it
};

// Valid puzzles that are one small change away, the plainest changes first.
std::vector<NearbyPuzzle> puzzlesNear(const Puzzle& puzzle);
