#include <algorithm>

#include "generate/generate.h"

namespace {

using Nearby = std::vector<NearbyPuzzle>;

Nearby withOtherList(const Puzzle& puzzle) {
    constexpr size_t wordsTried = 30;
    constexpr size_t wordsMoved = 6;
    const auto& [beginWord, endWord, wordList] = puzzle;
    Nearby nearby;
    for (const std::string& word : takeFirst(wordList, wordsTried)) {
        nearby.push_back(
            {{beginWord, endWord, removeWord(wordList, word)}, "without " + quote(word)});
    }
    nearby.push_back(
        {{beginWord, endWord, {wordList.rbegin(), wordList.rend()}}, "with the list reversed"});
    for (const std::string& word : takeFirst(wordList, wordsMoved)) {
        nearby.push_back({{beginWord, endWord, removeWord(wordList, word) + Words{word}},
                          "with " + quote(word) + " last"});
    }
    for (const std::string& word : {beginWord, endWord}) {
        nearby.push_back(
            {{beginWord, endWord, wordList + Words{word}}, "with " + quote(word) + " listed"});
    }
    return nearby;
}

// As far from `newStart` as `letter` is from `start`, round the alphabet.
char shiftedLetter(char letter, char start, char newStart) {
    constexpr int letters = allLetters.size();
    return static_cast<char>('a' + (newStart - 'a' + letter - start + letters) % letters);
}

// beginWord and every ladder stay. With beginWord ab, ac becomes bb.
Nearby withPositionsSwapped(const Puzzle& puzzle) {
    const std::string& start = puzzle.beginWord;
    Nearby nearby;
    if (oracleAnswer(puzzle) == 0) return nearby;  // the new words would look unrelated
    for (size_t second = 1; second < start.size(); ++second) {
        for (size_t first = 0; first < second; ++first) {
            const auto swap = [&](std::string& word) {
                const char moved = shiftedLetter(word[first], start[first], start[second]);
                word[first] = shiftedLetter(word[second], start[second], start[first]);
                word[second] = moved;
            };
            nearby.push_back({withEveryWord(puzzle, swap), ""});
        }
    }
    return nearby;
}

// A letter gives way, at one position, to one that no word has there.
Nearby withLetterRenamed(const Puzzle& puzzle) {
    Nearby nearby;
    for (size_t at = 0; at < puzzle.wordLength(); ++at) {
        std::string used{puzzle.beginWord[at], puzzle.endWord[at]};
        for (const std::string& word : puzzle.wordList) {
            if (used.find(word[at]) == std::string::npos) used += word[at];
        }
        constexpr std::string_view rarelySpecial = "mnopqrst";
        const size_t unused = rarelySpecial.find_first_not_of(used);
        if (unused == std::string::npos) continue;
        constexpr size_t lettersTried = 6;
        for (const char letter : used.substr(0, lettersTried)) {
            const auto rename = [&](std::string& word) {
                if (word[at] == letter) word[at] = rarelySpecial[unused];
            };
            nearby.push_back({withEveryWord(puzzle, rename),
                              std::string("with ") + rarelySpecial[unused] + " for " + letter +
                                  " at position " + std::to_string(at + 1)});
        }
    }
    return nearby;
}

Nearby withOtherLength(const Puzzle& puzzle) {
    Nearby nearby{{withEveryWord(puzzle, [](std::string& word) { word += 'a'; }),
                   "with words one letter longer"}};
    for (size_t at = 0; at < puzzle.wordLength(); ++at) {
        const Puzzle shorter = withEveryWord(puzzle, [&](std::string& word) { word.erase(at, 1); });
        if (shorter.wordList.size() < puzzle.wordList.size()) continue;  // no longer a small change
        nearby.push_back({shorter, "without position " + std::to_string(at + 1)});
    }
    return nearby;
}

Nearby withShorterLadder(const Puzzle& puzzle) {
    const Words ladder = explore(puzzle).ladder;
    if (ladder.empty()) return {};
    return {
        {{puzzle.beginWord, ladder[ladder.size() - 2], removeWord(puzzle.wordList, puzzle.endWord)},
         "with a ladder one word shorter"}};
}

}  // namespace

std::vector<NearbyPuzzle> puzzlesNear(const Puzzle& puzzle) {
    if (!fitsLeetCode(puzzle)) return {};
    const Nearby all = withOtherList(puzzle) + withShorterLadder(puzzle) +
                       withPositionsSwapped(puzzle) + withLetterRenamed(puzzle) +
                       withOtherLength(puzzle);
    return filter(all, [&](const NearbyPuzzle& nearby) {
        return !(nearby.puzzle == puzzle) && fitsLeetCode(nearby.puzzle) &&
               !findBrokenRule(nearby.puzzle);
    });
}
