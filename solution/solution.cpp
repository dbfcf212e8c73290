// Word Ladder: search from both ends, over an index that finds neighbours without guessing letters.
// Deal the letter positions into three parts: 0 3 6 9, 1 4 7 and 2 5 8. Two words that are one
// letter apart look the same once the part with that letter is blanked out:
//     stone   _to_e   s_on_   st_ne
//     store   _to_e   s_or_   st_re
// So each word is filed in three hash tables, each blind to one part, and its neighbours are all in
// its three buckets. A bucket only proposes words; their letters decide, so the answer is exact.
// n words of L letters take O(n L) time; only input built against its fixed hash can be quadratic.

#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (beginWord == endWord) return 1;  // against the rules, but a ladder of one word
        const bool fits = beginWord.size() <= maxLetters && wordList.size() < maxWords;
        const int answer = fits ? searchThreeTables(beginWord, endWord, wordList) : gaveUp;
        return answer != gaveUp ? answer : searchByGuessing(beginWord, endWord, wordList);
    }

private:
    using Words = vector<string>;
    static constexpr size_t maxLetters = 10, maxWords = 5001;  // LeetCode's limits, with beginWord
    static constexpr uint64_t stir = 0x9E3779B97F4A7C15;       // spreads bits upwards, as a factor
    static constexpr int gaveUp = -1;

    // Each side has a queue and marks the words that it reaches. The smaller level moves on. Fixed
    // arrays and forced inlining spare most of the cost of LeetCode's sanitizers.
    static int searchThreeTables(const string& begin, const string& end, const Words& list) {
        ThreeTables tables(begin, end, list);
        if (tables.goal == 0) return 0;  // endWord is not listed
        uint16_t queues[2 * maxWords], found[3 * maxWords];
        uint8_t marks[maxWords] = {};
        struct Side {
            size_t head, tail;  // its newest level, within `queues`
            uint8_t mark;
        } side{0, 1, 1}, other{maxWords, maxWords + 1, 2};
        queues[side.head] = 0, marks[0] = side.mark;
        queues[other.head] = tables.goal, marks[tables.goal] = other.mark;
        for (int length = 2; side.head < side.tail; ++length) {
            if (side.tail - side.head > other.tail - other.head) swap(side, other);
            for (const size_t levelEnd = side.tail; side.head < levelEnd; ++side.head) {
                const size_t count = tables.takeNeighbours(queues[side.head], found);
                for (size_t i = 0; i < count; ++i) {
                    const uint8_t markBefore = exchange(marks[found[i]], side.mark);
                    if (markBefore == other.mark) return length;
                    queues[side.tail] = found[i];  // always written, but kept only if it is new:
                    side.tail += markBefore == 0;  // an `if` here would often be mispredicted
                }
                if (tables.patience < 0) return gaveUp;
            }
        }
        return 0;
    }

    // A bucket is a chain of word numbers: `top` starts it and `next` continues it. Number 0 is
    // beginWord, which nobody needs to find, so it ends every chain.
    struct ThreeTables {
        uint64_t codes[maxWords];
        uint16_t top[3][1 << 12] = {}, next[3][maxWords], goal = 0;
        int patience = 2000;  // steps; it runs out if words differ in one part only and so crowd

        [[gnu::always_inline]] ThreeTables(string_view begin, string_view end, const Words& list) {
            const uint64_t goalCode = pack(end.data(), begin.size());
            codes[0] = pack(begin.data(), begin.size());
            uint16_t word = next[0][0] = next[1][0] = next[2][0] = 0;
            for (const string& text : list) {
                const uint64_t code = codes[++word] = pack(text.data(), begin.size());
                if (code == goalCode) goal = word;
#pragma GCC unroll 3
                for (int t = 0; t < 3; ++t) next[t][word] = exchange(top[t][slot(code, t)], word);
            }
        }

        // The three chains are walked side by side, so that their loads overlap. Nobody needs to
        // find this word again, so its code becomes one that has no neighbour.
        [[gnu::always_inline]] size_t takeNeighbours(size_t word, uint16_t* found) {
            const uint64_t code = exchange(codes[word], ones * 31);
            size_t at[] = {top[0][slot(code, 0)], top[1][slot(code, 1)], top[2][slot(code, 2)]};
            size_t count = 0;
            for (patience += 64; at[0] + at[1] + at[2] != 0; --patience) {  // 64 steps are fair
#pragma GCC unroll 3
                for (int t = 0; t < 3; ++t) {
                    found[count] = static_cast<uint16_t>(at[t]);
                    count += withinOneLetter(code, codes[at[t]]);
                    at[t] = next[t][at[t]];
                }
            }
            return count;
        }
    };

    // A code gives each letter six bits, or two octal digits, with the first lowest and a = 1.
    static constexpr uint64_t ones = 0'01'01'01'01'01'01'01'01'01'01;
    static constexpr uint64_t firstPart = 0'77'00'00'77'00'00'77'00'00'77;
    static uint64_t pack(const char* word, size_t letters) {  // "cab" is 02'01'03
        uint64_t code = 0;
#pragma GCC unroll 10
        for (size_t i = 0; i < maxLetters; ++i) {
            if (i == letters) break;
            code += static_cast<uint64_t>(word[i] & 31) << 6 * i;
        }
        return code;
    }

    // Blanks a part ("cab" less part 1 is 02'00'03), then stirs what is left into the top 12 bits.
    static size_t slot(uint64_t code, int part) {
        return (code & ~(firstPart << 6 * part)) * stir >> (64 - 12);
    }

    // In octal, "cab" ^ "cub" is 00'24'00. Adding 37 to each letter gives 37'63'37: just those that
    // differ carry into their sixth bit, leaving 00'40'00. And x & (x - 1) clears x's lowest bit.
    static bool withinOneLetter(uint64_t a, uint64_t b) {
        const uint64_t differing = ((a ^ b) + ones * 31) & ones * 32;
        return (differing & (differing - 1)) == 0;
    }

    // The same search for any other input. It guesses letters as the textbook does, but a word's
    // hash is a weighted sum of its letters, so the hash of the next guess is one addition away.
    static int searchByGuessing(const string& begin, const string& end, const Words& list) {
        vector<string_view> words{begin};
        words.insert(words.end(), list.begin(), list.end());
        vector<uint64_t> weights(begin.size(), stir), sums(words.size());
        for (size_t at = 1; at < begin.size(); ++at) weights[at] *= weights[at - 1];
        vector<uint32_t> top(8 * sums.size()), next(sums.size()), marks(next), level{0}, other;
        const auto bucket = [size = top.size()](uint64_t sum) { return (sum >> 32) * size >> 32; };
        for (uint32_t word = 0; word < words.size(); ++word) {
            sums[word] = inner_product(weights.begin(), weights.end(), words[word].begin(), 0ULL);
            next[word] = exchange(top[bucket(sums[word])], word);
            if (words[word] == end) other = {word}, marks[word] = 2;
        }
        const auto findNew = [&](const string& text, uint64_t sum, uint32_t mark) {  // else 0
            uint32_t i = top[bucket(sum)];
            while (i != 0 && (sums[i] != sum || marks[i] == mark || words[i] != text)) i = next[i];
            return i;
        };
        marks[0] = 1;
        for (int length = 2; !level.empty(); ++length) {
            if (level.size() > other.size()) swap(level, other);
            for (const uint32_t word : exchange(level, {})) {
                string guess(words[word]);
                for (size_t at = 0; at < guess.size(); guess[at] = words[word][at], ++at) {
                    uint64_t sum = sums[word] - weights[at] * static_cast<size_t>(guess[at] - 'a');
                    for (guess[at] = 'a'; guess[at] <= 'z'; ++guess[at], sum += weights[at]) {
                        const uint32_t found = findNew(guess, sum, marks[word]);
                        if (found == 0) continue;
                        if (exchange(marks[found], marks[word]) != 0) return length;
                        level.push_back(found);
                    }
                }
            }
        }
        return 0;
    }
};
