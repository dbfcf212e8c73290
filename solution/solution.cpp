// Word Ladder: search from both ends, over an index that finds neighbours without guessing letters.
// Deal the letter positions into three parts: 0 3 6 9, 1 4 7 and 2 5 8. Two words that are one
// letter apart look the same once the part with that letter is blanked out:
//     stone   _to_e   s_on_   st_ne
//     store   _to_e   s_or_   st_re
// So each word is filed in three hash tables, each blind to one part, and its neighbours are all in
// its three buckets. A bucket only proposes words; their letters decide, so the answer is exact.
// n words of L letters take O(n L) time. Crowded buckets start it again, at most log L times.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

using namespace std;

// Inlining is forced where it spares most of the checks that LeetCode's sanitizers add.
namespace {

// 1. A word as an integer. Its code has twelve fields of five bits. The first letter takes the
// lowest, with a = 1, so "cab" is the fields [2 1 3].

constexpr size_t fieldCount = 12;
constexpr size_t fieldBits = 5;
constexpr uint64_t wholeField = 0b11111;

constexpr uint64_t inEveryField(uint64_t value, size_t step = 1) {
    uint64_t code = 0;
    for (size_t field = 0; field < fieldCount; field += step) code |= value << (field * fieldBits);
    return code;
}

// No letter is 31, so this differs from a word in all twelve fields, and is nobody's neighbour.
constexpr uint64_t noWord = inEveryField(wholeField);

// Of the first twelve letters.
[[gnu::always_inline]] inline uint64_t codeOf(const char* word, size_t length) {
    uint64_t code = 0;
#pragma GCC unroll 12
    for (size_t at = 0; at < fieldCount; ++at) {
        if (at == length) break;
        code += (static_cast<uint64_t>(word[at]) & wholeField) << (at * fieldBits);
    }
    return code;
}

// Gathers each field's difference in its top bit: adding 01111 carries into that bit unless the
// four below are 0000. At most one top bit may be set, and x & (x - 1) is x without its lowest bit.
[[gnu::always_inline]] inline bool withinOneField(uint64_t a, uint64_t b) {
    constexpr uint64_t lowBits = inEveryField(0b01111);
    constexpr uint64_t topBits = inEveryField(0b10000);
    const uint64_t difference = a ^ b;
    const uint64_t carried = (difference & lowBits) + lowBits;
    const uint64_t differing = (difference | carried) & topBits;
    return (differing & (differing - 1)) == 0;
}

// 2. Two indexes that find a word's neighbours. Words go by number: beginWord is 0, and the list
// follows. A bucket is a chain of numbers, which `top` starts and `next` continues. Nobody needs to
// find beginWord, so it is not filed, and 0 ends every chain.

// A bucket of true neighbours has at most 26 words. Longer chains are worth a new start with more
// parts, once their extra steps have cost as much as filing the words again.
constexpr bool areCrowded(size_t stepsWalked, size_t chainsWalked, size_t filingSteps) {
    constexpr size_t alphabetSize = 26;
    return stepsWalked > alphabetSize * chainsWalked + filingSteps;
}

// For LeetCode's sizes. A code holds the whole word, and everything fits fixed arrays.
template <size_t maxWords, size_t bucketBits>
class ThreeTables {
    using Number = uint16_t;
    static constexpr size_t parts = 3;

    size_t wordCount;
    size_t stepsWalked = 0;
    size_t wordsTaken = 0;
    uint64_t codes[maxWords];
    Number top[parts][size_t{1} << bucketBits] = {};
    Number next[parts][maxWords];

    // Blanks the part, then stirs what is left into the top bits with a large odd factor.
    [[gnu::always_inline]] static size_t bucketOf(uint64_t code, size_t part) {
        constexpr uint64_t firstPart = inEveryField(wholeField, parts);
        constexpr uint64_t stir = 0x9E3779B97F4A7C15;
        const uint64_t blanked = code & ~(firstPart << (part * fieldBits));
        return (blanked * stir) >> (64 - bucketBits);
    }

public:
    Number goal = 0;                 // endWord's number, if it is listed
    Number found[parts * maxWords];  // room for three chains that each hold every word

    [[gnu::always_inline]] ThreeTables(const string& begin, const string& end,
                                       const vector<string>& list)
        : wordCount(list.size() + 1) {
        for (Number* table : next) table[0] = 0;
        const size_t length = begin.size();
        codes[0] = codeOf(begin.data(), length);
        Number word = 0;
        for (const string& text : list) {
            ++word;
            const uint64_t code = codeOf(text.data(), length);
            codes[word] = code;
#pragma GCC unroll 3
            for (size_t part = 0; part < parts; ++part) {
                const size_t bucket = bucketOf(code, part);
                next[part][word] = top[part][bucket];
                top[part][bucket] = word;
            }
        }
        const uint64_t goalCode = codeOf(end.data(), length);
        goal = top[0][bucketOf(goalCode, 0)];
        while (goal != 0 && codes[goal] != goalCode) goal = next[0][goal];
    }

    // Puts them in `found`, and returns how many. The three chains are walked side by side, so that
    // their loads overlap. One that has ended stays at word 0, because that is its own `next`. It
    // finds nothing there: word 0 is the first to be taken, which makes it noWord.
    [[gnu::always_inline]] size_t takeNeighbours(size_t word) {
        const uint64_t code = codes[word];
        codes[word] = noWord;  // nobody needs to find it again
        size_t at[parts];
#pragma GCC unroll 3
        for (size_t part = 0; part < parts; ++part) at[part] = top[part][bucketOf(code, part)];
        size_t count = 0;
        size_t steps = 0;
        while (at[0] + at[1] + at[2] != 0) {
#pragma GCC unroll 3
            for (size_t part = 0; part < parts; ++part) {
                // Always written, but kept only if it counts: an `if` would often be mispredicted.
                found[count] = static_cast<Number>(at[part]);
                count += withinOneField(code, codes[at[part]]);
                at[part] = next[part][at[part]];
            }
            ++steps;
        }
        stepsWalked += steps;
        ++wordsTaken;
        return count;
    }

    bool isCrowded() const { return areCrowded(stepsWalked, wordsTaken, wordCount); }
};

// The same tables for any words and any number of parts. A word's hash is a weighted sum of its
// letters, so blanking a part is subtracting that part's share.
class AnyTables {
    using Number = uint32_t;

    const string& begin;
    const vector<string>& list;
    size_t parts;
    size_t wordCount;
    size_t stepsWalked = 0;
    size_t chainsWalked = 0;
    vector<uint32_t> weights;
    vector<uint32_t> shares;
    vector<uint64_t> codes;
    vector<Number> top;  // the tables stand end to end, here and in `next`
    vector<Number> next;
    vector<Number> likely;

    string_view textOf(size_t word) const { return word == 0 ? begin : list[word - 1]; }

    // Lays each twelve letters over the last. Neighbours still differ in one field only, but in
    // longer words so may others.
    static uint64_t foldedCode(string_view text) {
        uint64_t code = 0;
        for (size_t at = 0; at < text.size(); at += fieldCount) {
            code ^= codeOf(text.data() + at, text.size() - at);
        }
        return code;
    }

    static bool oneLetterApart(string_view a, string_view b) {
        const auto [inA, inB] = mismatch(a.begin(), a.end(), b.begin());
        return inA != a.end() && equal(inA + 1, a.end(), inB + 1);
    }

    // Returns the word's hash, and leaves each part's share of it in `shares`.
    uint32_t weigh(string_view text) {
        uint32_t sum = 0;
        for (size_t part = 0; part < parts; ++part) {
            uint32_t share = 0;
            for (size_t at = part; at < text.size(); at += parts) {
                share += weights[at] * static_cast<uint32_t>(text[at]);
            }
            shares[part] = share;
            sum += share;
        }
        return sum;
    }

    // Scales the 32-bit hash down to a table's size.
    size_t bucketOf(uint32_t sum, size_t part) const {
        const uint64_t blanked = sum - shares[part];
        return part * wordCount + ((blanked * wordCount) >> 32);
    }

public:
    Number goal = 0;
    vector<Number> found;

    AnyTables(const string& beginWord, const string& end, const vector<string>& words,
              size_t tables)
        : begin(beginWord),
          list(words),
          parts(min(tables, begin.size())),
          wordCount(list.size() + 1),
          weights(begin.size()),
          shares(parts),
          codes(wordCount),
          top(parts * wordCount),
          next(parts * wordCount),
          likely(wordCount) {
        mt19937 random;  // the same numbers on every call
        for (uint32_t& weight : weights) weight = static_cast<uint32_t>(random());
        const uint64_t goalCode = foldedCode(end);
        codes[0] = foldedCode(begin);
        for (Number word = 1; word < wordCount; ++word) {
            const string_view text = textOf(word);
            codes[word] = foldedCode(text);
            if (codes[word] == goalCode && text == end) goal = word;
            const uint32_t sum = weigh(text);
            for (size_t part = 0; part < parts; ++part) {
                const size_t bucket = bucketOf(sum, part);
                next[part * wordCount + word] = top[bucket];
                top[bucket] = word;
            }
        }
    }

    size_t takeNeighbours(size_t word) {
        const string_view text = textOf(word);
        const uint32_t sum = weigh(text);
        const uint64_t code = codes[word];
        codes[word] = noWord;
        found.clear();
        for (size_t part = 0; part < parts; ++part) {
            size_t count = 0;
            for (Number at = top[bucketOf(sum, part)]; at != 0; at = next[part * wordCount + at]) {
                likely[count] = at;
                count += withinOneField(code, codes[at]);
                ++stepsWalked;
            }
            for (size_t i = 0; i < count; ++i) {
                const bool isSure = text.size() <= fieldCount;
                if (isSure || oneLetterApart(text, textOf(likely[i]))) found.push_back(likely[i]);
            }
        }
        chainsWalked += parts;
        return found.size();
    }

    // With a part for each letter, more parts would not help.
    bool isCrowded() const {
        return parts < begin.size() && areCrowded(stepsWalked, chainsWalked, parts * wordCount);
    }
};

// 3. The search. Each side has a queue, and marks the words that it reaches. The side with the
// smaller level moves on, until it finds the other's mark.

constexpr int crowded = -1;

// `marks` has room for every word, and `queues` for every word twice.
template <class Index, class Queues, class Marks>
[[gnu::always_inline]] inline int searchBothEnds(Index& index, size_t wordCount, Queues& queues,
                                                 Marks& marks) {
    if (index.goal == 0) return 0;
    struct Side {
        size_t head;  // its newest level, within `queues`
        size_t tail;
        uint8_t mark;
    };
    constexpr uint8_t unreached = 0;
    Side side{0, 1, 'b'};
    Side other{wordCount, wordCount + 1, 'e'};
    fill_n(&marks[0], wordCount, unreached);
    queues[side.head] = 0;
    marks[0] = side.mark;
    queues[other.head] = index.goal;
    marks[index.goal] = other.mark;

    for (int length = 2; side.head < side.tail; ++length) {
        if (side.tail - side.head > other.tail - other.head) swap(side, other);
        const size_t levelEnd = side.tail;
        for (; side.head < levelEnd; ++side.head) {
            const size_t count = index.takeNeighbours(queues[side.head]);
            for (size_t i = 0; i < count; ++i) {
                const auto word = index.found[i];
                const uint8_t markBefore = marks[word];
                if (markBefore == other.mark) return length;
                marks[word] = side.mark;
                queues[side.tail] = word;  // kept only if it is new, as in takeNeighbours
                side.tail += markBefore == unreached;
            }
            if (index.isCrowded()) return crowded;
        }
    }
    return 0;
}

template <size_t maxWords, size_t bucketBits>
int searchThreeTables(const string& begin, const string& end, const vector<string>& list) {
    ThreeTables<maxWords, bucketBits> index(begin, end, list);
    uint16_t queues[2 * maxWords];
    uint8_t marks[maxWords];
    return searchBothEnds(index, list.size() + 1, queues, marks);
}

int searchAnyTables(const string& begin, const string& end, const vector<string>& list,
                    size_t parts) {
    AnyTables index(begin, end, list, parts);
    vector<uint32_t> queues(2 * (list.size() + 1));
    vector<uint8_t> marks(list.size() + 1);
    return searchBothEnds(index, list.size() + 1, queues, marks);
}

}  // namespace

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (beginWord == endWord) return 1;  // against the rules, but a ladder of one word

        // Both count beginWord. For a short list, emptying large tables would be most of the work.
        constexpr size_t leetCodeWords = 5001;
        constexpr size_t fewWords = 128;
        int answer = crowded;
        size_t parts = 3;
        if (beginWord.size() <= fieldCount && wordList.size() < leetCodeWords) {
            // 2^8 and 2^12 buckets: about one for each word.
            answer = wordList.size() < fewWords
                         ? searchThreeTables<fewWords, 8>(beginWord, endWord, wordList)
                         : searchThreeTables<leetCodeWords, 12>(beginWord, endWord, wordList);
            parts *= 2;
        }
        while (answer == crowded) {
            answer = searchAnyTables(beginWord, endWord, wordList, parts);
            parts *= 2;
        }
        return answer;
    }
};
