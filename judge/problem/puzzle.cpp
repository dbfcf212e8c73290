#include <algorithm>
#include <string_view>
#include <tuple>
#include <unordered_set>

#include "problem/problem.h"

namespace {

std::optional<std::string> flawOf(const std::string& word, const std::string& beginWord) {
    if (word.empty()) return "is empty; a word needs at least one letter";
    if (word.size() > maxLetters) return "is over the limit of " + pluralize(maxLetters, "letter");
    if (std::any_of(word.begin(), word.end(), [](char c) { return c < 'a' || c > 'z'; })) {
        return "may contain only the lowercase letters a-z";
    }
    if (word.size() != beginWord.size()) {
        return "has " + pluralize(word.size(), "letter") + " but beginWord " + quote(beginWord) +
               " has " + std::to_string(beginWord.size()) + "; all words need the same length";
    }
    return std::nullopt;
}

}  // namespace

bool Puzzle::lists(const std::string& word) const {
    return std::find(wordList.begin(), wordList.end(), word) != wordList.end();
}

bool Puzzle::operator==(const Puzzle& other) const {
    return beginWord == other.beginWord && endWord == other.endWord && wordList == other.wordList;
}

bool Puzzle::operator<(const Puzzle& other) const {
    return std::tie(beginWord, endWord, wordList) <
           std::tie(other.beginWord, other.endWord, other.wordList);
}

std::optional<std::string> findBrokenRule(const Puzzle& puzzle) {
    const auto& [beginWord, endWord, wordList] = puzzle;
    if (const auto flaw = flawOf(beginWord, beginWord)) {
        return "beginWord " + quote(beginWord) + " " + *flaw;
    }
    if (const auto flaw = flawOf(endWord, beginWord)) {
        return "endWord " + quote(endWord) + " " + *flaw;
    }
    if (beginWord == endWord) {
        return "beginWord and endWord are both " + quote(endWord) + "; they must differ";
    }
    if (wordList.size() > maxWords) {
        return "wordList is over the limit of " + pluralize(maxWords, "word");
    }
    std::unordered_set<std::string_view> seen(wordList.size());
    for (size_t i = 0; i < wordList.size(); ++i) {
        auto flaw = flawOf(wordList[i], beginWord);
        if (!seen.insert(wordList[i]).second) flaw = "is a duplicate; list each word once";
        if (flaw) {
            return quote(wordList[i]) + " (word " + std::to_string(i + 1) + " of wordList) " +
                   *flaw;
        }
    }
    return std::nullopt;
}

Words removeWord(Words words, const std::string& word) {
    words.erase(std::remove(words.begin(), words.end(), word), words.end());
    return words;
}

bool fitsLeetCode(const Puzzle& puzzle) {
    return !puzzle.wordList.empty() && puzzle.wordList.size() <= leetCodeMaxWords &&
           puzzle.wordLength() <= leetCodeMaxLetters;
}

size_t lettersApart(const std::string& a, const std::string& b) {
    size_t count = 0;
    for (size_t i = 0; i < a.size(); ++i) count += a[i] == b[i] ? 0U : 1U;
    return count;
}
