// The wildcard buckets and the two ends, with nothing allocated for a word: a word is an integer,
// and all the buckets live in two flat arrays. For LeetCode's sizes, since an integer holds at most
// twelve letters. For n words of L letters: O(n L) time and memory.

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

using namespace std;

class Solution {
    static constexpr size_t letterBits = 5;
    static constexpr uint64_t letterMask = 0b11111;
    static constexpr size_t bucketBits = 12;

    // Words go by number. beginWord is 0; nobody looks for it, so 0 can end every chain.
    vector<uint64_t> codes;
    vector<uint32_t> top;
    vector<uint32_t> next;

    // The first letter takes the lowest bits, so "cab" is 00010 00001 00011.
    static uint64_t encode(const string& word) {
        uint64_t code = 0;
        for (auto letter = word.rbegin(); letter != word.rend(); ++letter) {
            code = (code << letterBits) + static_cast<uint64_t>(*letter - 'a' + 1);
        }
        return code;
    }

    // As "h*t" is to "hot".
    static uint64_t pattern(uint64_t code, size_t at) {
        return code & ~(letterMask << (at * letterBits));
    }

    // Each position has a table of its own. A large odd factor stirs the pattern into the top bits.
    static size_t bucketOf(uint64_t code, size_t at) {
        const uint64_t stirred = pattern(code, at) * 0x9E3779B97F4A7C15;
        return (at << bucketBits) + (stirred >> (64 - bucketBits));
    }

    // A bucket is a chain: `top` holds its first word, and `next` the word after each.
    void fileWords(size_t letters) {
        top.assign(letters << bucketBits, 0);
        next.assign(letters * codes.size(), 0);
        for (uint32_t word = 1; word < codes.size(); ++word) {
            for (size_t at = 0; at < letters; ++at) {
                const size_t bucket = bucketOf(codes[word], at);
                next[word * letters + at] = top[bucket];
                top[bucket] = word;
            }
        }
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        codes = {encode(beginWord)};
        for (const string& word : wordList) codes.push_back(encode(word));
        const auto listed = find(codes.begin() + 1, codes.end(), encode(endWord));
        if (listed == codes.end()) return 0;
        const auto goal = static_cast<uint32_t>(listed - codes.begin());
        const size_t letters = beginWord.size();
        fileWords(letters);

        // A word's side is 1 if it was reached from beginWord, and 2 if from endWord.
        vector<uint8_t> sideOf(codes.size());
        sideOf[0] = 1;
        sideOf[goal] = 2;
        vector<uint32_t> smaller{0};
        vector<uint32_t> larger{goal};
        vector<uint32_t> nextLevel;
        for (int length = 2; !smaller.empty(); ++length) {
            if (smaller.size() > larger.size()) swap(smaller, larger);
            for (const uint32_t word : smaller) {
                for (size_t at = 0; at < letters; ++at) {
                    const size_t bucket = bucketOf(codes[word], at);
                    for (uint32_t other = top[bucket]; other != 0;
                         other = next[other * letters + at]) {
                        if (pattern(codes[other], at) != pattern(codes[word], at)) continue;
                        if (sideOf[other] == sideOf[word]) continue;
                        if (sideOf[other] != 0) return length;
                        sideOf[other] = sideOf[word];
                        nextLevel.push_back(other);
                    }
                }
            }
            swap(smaller, nextLevel);
            nextLevel.clear();
        }
        return 0;
    }
};
