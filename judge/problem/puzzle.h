// One input of the problem, and the rules that it must keep.
#pragma once

#include <optional>
#include <string>
#include <vector>

using Words = std::vector<std::string>;

struct Puzzle {
    std::string beginWord;
    std::string endWord;
    Words wordList;

    size_t wordLength() const { return beginWord.size(); }
    size_t letterCount() const { return wordLength() * (wordList.size() + 2); }
    bool lists(const std::string& word) const;
    bool operator==(const Puzzle& other) const;
    bool operator<(const Puzzle& other) const;
};

constexpr size_t leetCodeMaxWords = 5000;
constexpr size_t leetCodeMaxLetters = 10;
constexpr size_t maxWords = 1'000'000;
constexpr size_t maxLetters = 1000;

// The first rule that the puzzle breaks, in words that name the culprit.
std::optional<std::string> brokenRule(const Puzzle& puzzle);

size_t lettersApart(const std::string& a, const std::string& b);
bool areOfOneLength(const Words& words);

bool fitsLeetCode(const Puzzle& puzzle);
