// Up to renaming, a position only tells which words share a letter there. So a puzzle is a choice
// of one such pattern for each position, in no order.
#include <algorithm>

#include "generate/generate.h"
#include "shipped/shipped.h"

namespace {

// For three words: aaa, aab, aba, abb and abc. A new letter is always the next unused one.
Words letterPatterns(size_t wordCount) {
    if (wordCount == 1) return {"a"};
    Words patterns;
    for (const std::string& start : letterPatterns(wordCount - 1)) {
        const char highest = *std::max_element(start.begin(), start.end());
        for (char letter = 'a'; letter <= highest + 1; ++letter) patterns.push_back(start + letter);
    }
    return patterns;
}

// Every sequence of distinct words of one or two letters.
std::vector<Words> wordSets(size_t wordCount) {
    const Words patterns = letterPatterns(wordCount);
    std::vector<Words> sets(1);
    for (const char letter : patterns.back()) sets[0].emplace_back(1, letter);
    for (auto first = patterns.begin(); first != patterns.end(); ++first) {
        for (auto second = first; second != patterns.end(); ++second) {
            Words words;
            for (size_t i = 0; i < wordCount; ++i) words.push_back({(*first)[i], (*second)[i]});
            if (merge({}, words) == words) sets.push_back(words);
        }
    }
    return sets;
}

}  // namespace

Cases everyPuzzleListing(const std::vector<std::string>& lists) {
    Cases cases;
    for (const std::string& roles : lists) {
        const auto others = static_cast<size_t>(std::count(roles.begin(), roles.end(), 'x'));
        for (const Words& words : wordSets(2 + others)) {
            Puzzle puzzle{words[0], words[1], {}};
            Lines names;
            size_t nextOther = 2;
            for (const char role : roles) {
                puzzle.wordList.push_back(words[role == 'b' ? 0 : role == 'e' ? 1 : nextOther++]);
                names.emplace_back(role == 'b' ? "beginWord" : role == 'e' ? "endWord" : "other");
            }
            cases.push_back(
                {puzzle, "", "To cover every tiny puzzle that lists [" + join(names, ", ") + "]"});
        }
    }
    return cases;
}
