// flat_buckets, but a word is filed three times and not L times: each table blanks every third
// letter at once. A bucket then holds some words that are no neighbours, so each is checked.
// For LeetCode's sizes. O(n L) time, but O(n^2) where the words differ within one part only.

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
    static constexpr size_t parts = 3;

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

    // As "*to*e" is to "stone". Part 0 is positions 0, 3, 6 and 9.
    static uint64_t pattern(uint64_t code, size_t part) {
        constexpr uint64_t firstPart =
            0b11111'00000'00000'11111'00000'00000'11111'00000'00000'11111;
        return code & ~(firstPart << (part * letterBits));
    }

    // Each part has a table of its own. A large odd factor stirs the pattern into the top bits.
    static size_t bucketOf(uint64_t code, size_t part) {
        const uint64_t stirred = pattern(code, part) * 0x9E3779B97F4A7C15;
        return (part << bucketBits) + (stirred >> (64 - bucketBits));
    }

    // Drops the equal letters at the start. What is left of the difference must be one letter.
    static bool withinOneLetter(uint64_t a, uint64_t b) {
        const uint64_t difference = a ^ b;
        if (difference == 0) return true;
        const size_t equalLetters = static_cast<size_t>(__builtin_ctzll(difference)) / letterBits;
        return (difference >> (equalLetters * letterBits)) <= letterMask;
    }

    // A bucket is a chain: `top` holds its first word, and `next` the word after each.
    void fileWords() {
        top.assign(parts << bucketBits, 0);
        next.assign(parts * codes.size(), 0);
        for (uint32_t word = 1; word < codes.size(); ++word) {
            for (size_t part = 0; part < parts; ++part) {
                const size_t bucket = bucketOf(codes[word], part);
                next[word * parts + part] = top[bucket];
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
        fileWords();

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
                for (size_t part = 0; part < parts; ++part) {
                    const size_t bucket = bucketOf(codes[word], part);
                    for (uint32_t other = top[bucket]; other != 0;
                         other = next[other * parts + part]) {
                        if (!withinOneLetter(codes[word], codes[other])) continue;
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
