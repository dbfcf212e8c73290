// Word Ladder: search from both ends, over an index that finds neighbours without guessing letters.
//
// Deal the letter positions into three parts: 0 3 6 9, 1 4 7 and 2 5 8. Two words that are one
// letter apart are equal once the part with that letter is blanked out. So each word is filed in
// three hash tables, each blind to one part, and all its neighbours are in its three buckets.
// A bucket only proposes words; comparing their letters decides. If the buckets prove crowded, the
// search starts again with twice the parts, until at worst each position has a table of its own.
//
// For n words of L letters, a start takes O(n L) time and memory. There is usually one, and at
// most about log L, so no shape of word list makes the time quadratic.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        const Puzzle puzzle{beginWord, endWord, wordList};
        const bool packs = beginWord.size() <= 12;
        if (packs && wordList.size() <= fewWords) return compareAll(puzzle);
        int answer = crowded;
        for (size_t parts = 3; answer == crowded; parts *= 2) {
            const bool isSmall = parts == 3 && wordList.size() < smallCount;
            answer = !packs    ? search<LongWords, false>(puzzle, parts)
                     : isSmall ? search<PackedWords, true>(puzzle, parts)
                               : search<PackedWords, false>(puzzle, parts);
        }
        return answer;
    }

private:
    static constexpr size_t fewWords = 32;
    static constexpr size_t smallCount = 5001;  // LeetCode's longest list, and beginWord
    static constexpr int smallBucketBits = 12;
    static constexpr int crowded = -1;
    // Buckets are crowded when lookups average more steps than this, beyond a start-up allowance.
    static constexpr ptrdiff_t fairSteps = 24, allowancePerWord = 4;

    struct Puzzle {
        const string &beginWord, &endWord;
        const vector<string>& wordList;
    };

    // Step 1: encode the words. Up to 12 letters become one integer, with a 5-bit field for each.
    struct PackedWords {
        using Code = uint64_t;
        size_t length, tail;  // the last four letters start at `tail` and may overlap the others
        Code newInTail;       // a mask over those four that drops the overlap
        Code lowBitOfFields = 0;
        Code keptBy[12];  // for each part, a mask over the fields outside it

        PackedWords(size_t length, size_t parts)
            : length(length),
              tail(max<size_t>(length, 4) - 4),
              newInTail(four(&"\0\0\0\0\xFF\xFF\xFF\xFF"[length > 8 ? length - 8 : tail])) {
            lowBitOfFields = encode(string(length, 1));
            for (size_t part = 0; part < parts; ++part) {
                string kept(length, 31);
                for (size_t i = part; i < length; i += parts) kept[i] = 0;
                keptBy[part] = encode(kept);
            }
        }
        // Letters are read four at a time; a three-letter word's fourth is its closing '\0'.
        [[gnu::always_inline]] Code encode(const string& word) const {
            const char* letters = word.c_str();
            if (length < 3) return static_cast<Code>(letters[0] | letters[1] << 8);
            const Code head = four(letters), last = four(letters + tail) & newInTail;
            if (length <= 8) return head | last << 32;
            return spread(head) | spread(four(letters + 4)) << 5 | spread(last) << 10;
        }
        uint64_t hash(Code word, size_t part) const {
            return (word & keptBy[part]) * 0x9E3779B97F4A7C15;
        }
        // Carries any difference in a field into its top bit, then allows one such bit.
        bool adjacent(Code a, Code b, size_t /*part*/) const {
            const Code diff = a ^ b, lowFour = lowBitOfFields * 15;
            const Code changed = (((diff & lowFour) + lowFour) | diff) & lowBitOfFields * 16;
            return (changed & (changed - 1)) == 0;
        }
        static Code four(const char* letters) {
            uint32_t bytes = 0;
            memcpy(&bytes, letters, 4);
            return bytes;
        }
        // Moves four letters 16 bits apart, which leaves room for two more beside each.
        static Code spread(Code bytes) { return (bytes | bytes << 24) & 0x001F001F001F001F; }
    };

    // A longer word stays text. Its hash is a weighted sum, from which any part can be taken away.
    struct LongWords {
        struct Code {
            string_view text;
            uint64_t sum;
            bool operator==(const Code& other) const { return text == other.text; }
        };
        size_t parts;
        vector<uint64_t> weights;

        LongWords(size_t length, size_t parts) : parts(parts), weights(length) {
            generate(weights.begin(), weights.end(), mt19937_64());
        }
        Code encode(string_view word) const { return {word, sum(word, 0, 1)}; }
        uint64_t hash(Code word, size_t part) const {
            return word.sum - sum(word.text, part, parts);
        }
        bool adjacent(Code a, Code b, size_t part) const {
            if (a.text.data() == b.text.data() || hash(a, part) != hash(b, part)) return false;
            const auto [here, there] = mismatch(a.text.begin(), a.text.end(), b.text.begin());
            return here != a.text.end() && equal(here + 1, a.text.end(), there + 1);
        }
        uint64_t sum(string_view word, size_t first, size_t step) const {
            uint64_t total = 0;
            for (size_t i = first; i < word.size(); i += step) total += weights[i] * (word[i] & 31);
            return total;
        }
    };

    // A `Small` search lives on the stack, with 16-bit word numbers and constant sizes.
    template <bool Small, class Item, size_t SmallSize>
    using Array = conditional_t<Small, Item[SmallSize], vector<Item>>;
    template <bool Small>
    using Id = conditional_t<Small, uint16_t, uint32_t>;

    // Step 2: file each word in one bucket for each part. A bucket is a chain of word numbers.
    // Number 0 is beginWord, which nobody needs to find, so it marks the end of a chain.
    // Inlining is forced because it spares many of the checks that LeetCode's sanitizers add.
    template <bool Small>
    struct Index {
        size_t count, parts;
        int bucketBits = 1;
        ptrdiff_t patience;  // steps left before the buckets count as crowded
        Array<Small, Id<Small>, 3 << smallBucketBits> heads{};
        Array<Small, Id<Small>, 3 * smallCount> next;

        template <class Words, class Codes>
        [[gnu::always_inline]] Index(const Words words, const Codes& codes, size_t count,
                                     size_t parts)
            : count(count),
              parts(parts),
              patience(allowancePerWord * static_cast<ptrdiff_t>(count)) {
            while (count >> bucketBits != 0) ++bucketBits;
            if constexpr (!Small) heads.resize(parts << bucketBits), next.resize(parts * count);
            for (size_t word = 0; word < count; ++word) {
                const auto code = codes[word];
#pragma GCC unroll 3
                for (size_t part = 0; part < parts; ++part) {
                    next[link(word, part)] = exchange(heads[bucket(words.hash(code, part), part)],
                                                      static_cast<Id<Small>>(word));
                }
            }
        }
        size_t link(size_t word, size_t part) const {
            return part * (Small ? smallCount : count) + word;
        }
        size_t bucket(uint64_t hash, size_t part) const {
            const int bits = Small ? smallBucketBits : bucketBits;
            return (part << bits) + (hash >> (64 - bits));
        }

        // Step 3: find a word's neighbours. Three chains are walked side by side, so that their
        // loads overlap. Every word met is written to `found` and only a neighbour is counted,
        // which leaves no branch to mispredict.
        template <class Words, class Codes, class Ids>
        [[gnu::always_inline]] size_t findNeighbours(const Words& words, const Codes& codes,
                                                     size_t word, Ids& found) {
            const auto code = codes[word];
            size_t hits = 0;
            ptrdiff_t steps = 0;
            for (size_t part = 0; part < (Small ? 3 : parts); part += 3) {
                size_t at[3];
#pragma GCC unroll 3
                for (size_t i = 0; i < 3; ++i) {
                    at[i] = heads[bucket(words.hash(code, part + i), part + i)];
                }
                for (steps -= fairSteps; (at[0] | at[1] | at[2]) != 0; ++steps) {
#pragma GCC unroll 3
                    for (size_t i = 0; i < 3; ++i) {
                        found[hits] = static_cast<Id<Small>>(at[i]);
                        hits += words.adjacent(code, codes[at[i]], part + i);
                        at[i] = next[link(at[i], part + i)];
                    }
                }
            }
            patience -= steps;
            return hits;
        }
    };

    // Step 4: search from both ends until they meet, always advancing the smaller level.
    template <class Words, bool Small>
    static int search(const Puzzle& puzzle, size_t partCount) {
        const size_t count = puzzle.wordList.size() + 1, parts = Small ? 3 : partCount;
        Array<Small, typename Words::Code, smallCount> codes;
        Array<Small, Id<Small>, 3 * smallCount> found;
        Array<Small, Id<Small>, 2 * smallCount> queue;
        Array<Small, uint8_t, smallCount> owner{};
        if constexpr (!Small) {
            codes.resize(count), found.resize(parts * count);
            queue.resize(2 * count), owner.resize(count);
        }

        const Words words(puzzle.beginWord.size(), parts);
        const auto goal = words.encode(puzzle.endWord);
        size_t last = 0, end = 0;
        codes[0] = words.encode(puzzle.beginWord);
        for (const string& word : puzzle.wordList) {
            if ((codes[++last] = words.encode(word)) == goal) end = last;
        }
        if (end == 0) return 0;
        Index<Small> index(words, codes, count, parts);

        struct Side {
            size_t first, last;  // its newest level, within `queue`
            uint8_t mark;        // in `owner`, for the words that it has reached
        } side{0, 1, 1}, other{count, count + 1, 2};
        queue[side.first] = 0, owner[0] = side.mark;
        queue[other.first] = static_cast<Id<Small>>(end), owner[end] = other.mark;
        for (int length = 2; side.first < side.last; ++length) {
            if (side.last - side.first > other.last - other.first) swap(side, other);
            for (const size_t levelEnd = side.last; side.first < levelEnd; ++side.first) {
                const size_t hits = index.findNeighbours(words, codes, queue[side.first], found);
                for (size_t i = 0; i < hits; ++i) {
                    const uint8_t markBefore = exchange(owner[found[i]], side.mark);
                    if (markBefore == other.mark) return length;
                    queue[side.last] = found[i];
                    side.last += markBefore == 0;
                }
                if (index.patience < 0 && parts < puzzle.beginWord.size()) return crowded;
            }
        }
        return 0;
    }

    // A few words are not worth an index. Those reached are swapped to the front, as the queue.
    static int compareAll(const Puzzle& puzzle) {
        const PackedWords words(puzzle.beginWord.size(), 0);
        const uint64_t goal = words.encode(puzzle.endWord);
        uint64_t codes[fewWords + 1] = {};
        size_t count = 0, reached = 1, next = 0;
        codes[count++] = words.encode(puzzle.beginWord);
        for (const string& word : puzzle.wordList) codes[count++] = words.encode(word);
        for (int length = 1; next < reached; ++length) {
            for (const size_t levelEnd = reached; next < levelEnd; ++next) {
                if (codes[next] == goal) return length;
                for (size_t i = reached; i < count; ++i) {
                    swap(codes[i], codes[reached]);
                    reached += words.adjacent(codes[next], codes[reached], 0);
                }
            }
        }
        return 0;
    }
};
