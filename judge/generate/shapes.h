// Word lists of a chosen shape. Words are grown one letter at a time, because words drawn
// independently are almost never neighbours.
#pragma once

#include <functional>
#include <string_view>

#include "generate/random.h"
#include "problem/puzzle.h"

constexpr std::string_view allLetters = "abcdefghijklmnopqrstuvwxyz";

std::string randomWord(Random& random, size_t length, std::string_view alphabet = allLetters);

// The word with one letter changed. The alphabet needs two letters or more.
std::string mutated(Random& random, std::string word, std::string_view alphabet = allLetters);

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
Words merged(Words words, const Words& more);
Words without(Words words, const std::string& word);

// Words that `edit` makes equal become one.
Puzzle withEveryWord(Puzzle puzzle, const std::function<void(std::string&)>& edit);
