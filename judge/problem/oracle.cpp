#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string_view>

#include "problem/problem.h"

namespace {

using WordIds = std::vector<uint32_t>;

// A family is a set of words that differ at one position only, such as dot, hot and lot.
// Two words are one step apart exactly when they share a family.
struct Families {
    std::vector<std::string_view> words;
    std::vector<WordIds> members;
    std::vector<std::vector<size_t>> ofWord;

    explicit Families(const Puzzle& puzzle) : words{puzzle.beginWord} {
        for (const std::string& word : puzzle.wordList) {
            if (word != puzzle.beginWord) words.emplace_back(word);
        }
        ofWord.resize(words.size());
        WordIds everyWord(words.size());
        std::iota(everyWord.begin(), everyWord.end(), 0);
        findWithin(everyWord, 0, puzzle.wordLength());
    }

    // `group` agrees outside the positions [from, to). A family in it differs in one half of that
    // range, so it agrees on the other half.
    void findWithin(const WordIds& group, size_t from, size_t to) {
        if (to - from == 1) {
            for (const uint32_t word : group) ofWord[word].push_back(members.size());
            members.push_back(group);
            return;
        }
        const size_t middle = (from + to) / 2;
        for (const WordIds& alike : agreeing(group, from, middle)) findWithin(alike, middle, to);
        for (const WordIds& alike : agreeing(group, middle, to)) findWithin(alike, from, middle);
    }

    // The sets of two or more words in `group` that have the same letters at [from, to).
    std::vector<WordIds> agreeing(const WordIds& group, size_t from, size_t to) const {
        std::vector<std::pair<std::string_view, uint32_t>> sorted;
        sorted.reserve(group.size());
        for (const uint32_t word : group) {
            sorted.emplace_back(words[word].substr(from, to - from), word);
        }
        std::sort(sorted.begin(), sorted.end());
        std::vector<WordIds> sets;
        WordIds alike;
        for (size_t i = 0; i < sorted.size(); ++i) {
            alike.push_back(sorted[i].second);
            if (i + 1 < sorted.size() && sorted[i + 1].first == sorted[i].first) continue;
            if (alike.size() > 1) sets.push_back(alike);
            alike.clear();
        }
        return sets;
    }
};

}  // namespace

Exploration explore(const Puzzle& puzzle) {
    const Families families(puzzle);
    constexpr uint32_t start = 0;
    std::vector<std::optional<uint32_t>> cameFrom(families.words.size());
    cameFrom[start] = start;
    WordIds queue{start};
    Exploration found;
    for (size_t next = 0; next < queue.size(); ++next) {
        if (next == 0 || next == found.levelEnds.back()) found.levelEnds.push_back(queue.size());
        const uint32_t word = queue[next];
        for (const size_t family : families.ofWord[word]) {
            for (const uint32_t neighbour : families.members[family]) {
                if (cameFrom[neighbour]) continue;
                cameFrom[neighbour] = word;
                queue.push_back(neighbour);
            }
        }
    }

    for (const uint32_t word : queue) found.reached.emplace_back(families.words[word]);
    const auto end = std::find_if(queue.begin(), queue.end(), [&](uint32_t word) {
        return families.words[word] == puzzle.endWord;
    });
    if (end == queue.end()) return found;
    for (uint32_t word = *end; word != start; word = *cameFrom[word]) {
        found.ladder.emplace_back(families.words[word]);
    }
    found.ladder.push_back(puzzle.beginWord);
    std::reverse(found.ladder.begin(), found.ladder.end());
    return found;
}
