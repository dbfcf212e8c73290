// Word Ladder: search from both ends, over an index that finds neighbours without guessing letters.
// Deal the letter positions into three parts: 0 3 6 9, 1 4 7 and 2 5 8. Two words that are one
// letter apart look the same once the part with that letter is blanked out:
//     stone   _to_e   s_on_   st_ne
//     store   _to_e   s_or_   st_re
// So each word is filed in three hash tables, each blind to one part, and its neighbours are all in
// its three buckets. Each word in a bucket is checked, so a collision never changes the answer.
// n words of L letters take O(n L) expected time. If the buckets turn out crowded, the search
// starts again with more parts.
//
// Read in order: 1. a word's code, 2. the tables, 3. the search. The rest is a fallback.

#include <algorithm>
#include <bitset>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

using namespace std;

// Loops over letters and parts are unrolled, which is the largest gain of the tuning here.
// Inlining is forced where it saves checks that LeetCode's sanitizers add.
namespace {

// 1. A word as an integer. Its code has twelve fields of five bits, with a = 1. The first letter
// takes the lowest field, so "cab" is 00010 00001 00011.

constexpr size_t fieldCount = 12;
constexpr size_t fieldBits = 5;
constexpr uint64_t wholeField = 0b11111;

constexpr uint64_t inEveryField(uint64_t value) {
    uint64_t code = 0;
    for (size_t field = 0; field < fieldCount; ++field) code |= value << (field * fieldBits);
    return code;
}

// Letters after the twelfth are left out.
[[gnu::always_inline]] inline uint64_t encode(const char* word, size_t length) {
    uint64_t code = 0;
#pragma GCC unroll 12
    for (size_t at = 0; at < fieldCount; ++at) {
        if (at == length) break;
        code += (static_cast<uint64_t>(word[at]) & wholeField) << (at * fieldBits);
    }
    return code;
}

// Sets the top bit of each field that differs: adding 01111 carries into that bit unless the four
// below are 0000.
[[gnu::always_inline]] inline uint64_t differingFields(uint64_t a, uint64_t b) {
    constexpr uint64_t lowBits = inEveryField(0b01111);
    constexpr uint64_t topBits = inEveryField(0b10000);
    const uint64_t difference = a ^ b;
    return (difference | ((difference & lowBits) + lowBits)) & topBits;
}

// x & (x - 1) is x without its lowest bit.
[[gnu::always_inline]] inline bool withinOneField(uint64_t a, uint64_t b) {
    const uint64_t differing = differingFields(a, b);
    return (differing & (differing - 1)) == 0;
}

// No letter is 31, so this differs from a word in all twelve fields, and is nobody's neighbour.
constexpr uint64_t noWord = inEveryField(wholeField);

// The fields in which a few sample words differ. They are dealt evenly into the parts, so that a
// list that varies at few positions does not crowd one part. They affect only the speed.
uint64_t busyFields(const vector<string>& list) {
    constexpr size_t samples = 12;
    constexpr size_t stride = 7919;  // a prime, so that no sorted list is in step with it
    const uint64_t first = encode(list[0].data(), list[0].size());
    uint64_t busy = 0;
    for (size_t i = 1; i < samples; ++i) {
        const string& sample = list[i * stride % list.size()];
        busy |= differingFields(first, encode(sample.data(), sample.size()));
    }
    return busy;
}

// 2. The tables that find a word's neighbours. Words go by number: beginWord is 0, and the list
// follows. A bucket is a chain of numbers, which `top` starts and `next` continues. Nobody needs to
// find beginWord, so it is not filed, and 0 ends every chain.

constexpr size_t maxPackedWords = 5001;  // LeetCode's longest list, and beginWord

// A chain of true neighbours is no longer than this. Longer chains are worth a new start with more
// parts, once their extra steps have cost as much as filing the words did.
constexpr ptrdiff_t alphabetSize = 26;

// For LeetCode's sizes, where everything fits in fixed arrays.
template <size_t parts, size_t bucketBits>
class PackedTables {
    uint64_t stir;
    ptrdiff_t stepsLeft;
    uint64_t blanked[parts] = {};
    uint64_t codes[maxPackedWords];
    uint16_t top[parts][size_t{1} << bucketBits] = {};
    uint16_t next[parts][maxPackedWords];

    // Blanks the part, then stirs what is left into the top bits with a large odd factor.
    [[gnu::always_inline]] size_t bucketOf(uint64_t code, size_t part) const {
        return ((code & ~blanked[part]) * stir) >> (64 - bucketBits);
    }

public:
    uint16_t goal = 0;                       // endWord's number, if it is listed
    uint16_t found[parts * maxPackedWords];  // room for chains that each hold every word

    [[gnu::always_inline]] PackedTables(const string& begin, const string& end,
                                        const vector<string>& list, uint64_t busy, uint64_t factor)
        : stir(factor), stepsLeft(static_cast<ptrdiff_t>(list.size())) {
        const size_t length = begin.size();
        size_t busyDealt = 0;
        for (size_t at = 0; at < length; ++at) {
            const uint64_t field = wholeField << (at * fieldBits);
            const size_t turn = (busy & field) != 0 ? busyDealt++ : at;
            blanked[turn % parts] |= field;
        }
        for (uint16_t* table : next) table[0] = 0;
        codes[0] = encode(begin.data(), length);
        uint16_t word = 0;
        for (const string& text : list) {
            ++word;
            const uint64_t code = encode(text.data(), length);
            codes[word] = code;
#pragma GCC unroll 10
            for (size_t part = 0; part < parts; ++part) {
                const size_t bucket = bucketOf(code, part);
                next[part][word] = top[part][bucket];
                top[part][bucket] = word;
            }
        }
        const uint64_t goalCode = encode(end.data(), length);
        goal = top[0][bucketOf(goalCode, 0)];
        while (goal != 0 && codes[goal] != goalCode) goal = next[0][goal];
    }

    // Puts the word's neighbours in `found`, and returns how many. The chains are walked side by
    // side, so that their loads overlap. One that has ended stays at word 0, which is its own
    // `next`. It finds nothing there: word 0 is searched first, and is noWord from then on.
    [[gnu::always_inline]] size_t findNeighbours(size_t word) {
        const uint64_t code = exchange(codes[word], noWord);  // nobody needs to find it again
        size_t at[parts];
        size_t unfinished = 0;
#pragma GCC unroll 10
        for (size_t part = 0; part < parts; ++part) {
            at[part] = top[part][bucketOf(code, part)];
            unfinished |= at[part];
        }
        size_t count = 0;
        ptrdiff_t steps = 0;
        for (; unfinished != 0; ++steps) {
            unfinished = 0;
#pragma GCC unroll 10
            for (size_t part = 0; part < parts; ++part) {
                // Always written, but kept only if it counts: an `if` would often be mispredicted.
                found[count] = static_cast<uint16_t>(at[part]);
                count += withinOneField(code, codes[at[part]]);
                at[part] = next[part][at[part]];
                unfinished |= at[part];
            }
        }
        stepsLeft += alphabetSize - steps;
        return count;
    }

    bool isCrowded() const { return stepsLeft < 0; }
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
            const size_t count = index.findNeighbours(queues[side.head]);
            for (size_t i = 0; i < count; ++i) {
                const auto word = index.found[i];
                const uint8_t markBefore = marks[word];
                if (markBefore == other.mark) return length;
                marks[word] = side.mark;
                queues[side.tail] = word;  // kept only if it is new, as in findNeighbours
                side.tail += markBefore == unreached;
            }
            if (index.isCrowded()) return crowded;
        }
    }
    return 0;
}

constexpr uint64_t goldenRatio = 0x9E3779B97F4A7C15;  // a factor that spreads most lists evenly

template <size_t parts, size_t bucketBits>
int searchPackedTables(const string& begin, const string& end, const vector<string>& list,
                       uint64_t busy, uint64_t factor = goldenRatio) {
    PackedTables<parts, bucketBits> index(begin, end, list, busy, factor);
    uint16_t queues[2 * maxPackedWords];
    uint8_t marks[maxPackedWords];
    return searchBothEnds(index, list.size() + 1, queues, marks);
}

// There is about a bucket for each word. For a short list, emptying more would be most of the work.
int searchWithFewParts(const string& begin, const string& end, const vector<string>& list) {
    if (list.size() < 128) return searchPackedTables<3, 8>(begin, end, list, 0);
    // With three parts, four busy positions would put up to 26 * 26 words in a bucket.
    const uint64_t busy = busyFields(list);
    if (bitset<64>(busy).count() == 4) return searchPackedTables<4, 12>(begin, end, list, busy);
    return searchPackedTables<3, 12>(begin, end, list, busy);
}

// Seeded by the clock, so that no list can be built to collide under a hash made from it.
mt19937_64 randomEngine() {
    const auto now = chrono::steady_clock::now().time_since_epoch().count();
    return mt19937_64(static_cast<uint64_t>(now));
}

// If few parts are crowded, it starts again with a part for each letter, and with another hash.
int searchLeetCodeSize(const string& begin, const string& end, const vector<string>& list) {
    const int answer = searchWithFewParts(begin, end, list);
    if (answer != crowded) return answer;
    constexpr size_t longestWord = 10;
    const uint64_t oddFactor = randomEngine()() | 1;
    return searchPackedTables<longestWord, 12>(begin, end, list, 0, oddFactor);
}

// 4. The fallback, for words and lists of any size, and for a list that is crowded even then.
// Ordinary inputs never come here, so you can skip to the class at the end.

// The same tables for any words and any number of parts. A word's hash is a sum of its letters,
// with random weights.
class AnyTables {
    vector<string_view> words;
    size_t parts;
    ptrdiff_t stepsLeft;
    vector<uint32_t> weights;
    vector<uint32_t> shares;
    vector<uint64_t> codes;
    vector<uint32_t> top;  // the tables stand end to end, here and in `next`
    vector<uint32_t> next;

    // Lays each twelve letters over the last. Neighbours still differ in one field only, but in
    // longer words so may others.
    static uint64_t foldedCode(string_view text) {
        uint64_t code = 0;
        for (size_t at = 0; at < text.size(); at += fieldCount) {
            code ^= encode(text.data() + at, text.size() - at);
        }
        return code;
    }

    static bool oneLetterApart(string_view a, string_view b) {
        const auto [inA, inB] = mismatch(a.begin(), a.end(), b.begin());
        return inA != a.end() && equal(inA + 1, a.end(), inB + 1);
    }

    // Returns the word's hash, and leaves each part's share of it in `shares`.
    uint32_t hash(string_view text) {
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

    // Blanks the part by subtracting its share, then scales the hash down to a table's size.
    size_t bucketOf(uint32_t sum, size_t part) const {
        const uint64_t blanked = sum - shares[part];
        return part * words.size() + ((blanked * words.size()) >> 32);
    }

public:
    uint32_t goal = 0;
    unique_ptr<uint32_t[]> found;  // room for every chain; unlike a vector, it is not zeroed

    AnyTables(const string& begin, const string& end, const vector<string>& list, size_t tables)
        : words{begin},
          parts(min(tables, begin.size())),
          stepsLeft(static_cast<ptrdiff_t>(parts * list.size())),
          weights(begin.size()),
          shares(parts),
          codes(list.size() + 1, foldedCode(begin)),
          top(parts * (list.size() + 1)),
          next(top.size()),
          found(new uint32_t[top.size()]) {
        words.insert(words.end(), list.begin(), list.end());
        generate(weights.begin(), weights.end(), randomEngine());
        for (uint32_t word = 1; word < words.size(); ++word) {
            codes[word] = foldedCode(words[word]);
            if (words[word] == end) goal = word;
            const uint32_t sum = hash(words[word]);
            for (size_t part = 0; part < parts; ++part) {
                const size_t bucket = bucketOf(sum, part);
                next[part * words.size() + word] = top[bucket];
                top[bucket] = word;
            }
        }
    }

    size_t findNeighbours(size_t word) {
        const uint32_t sum = hash(words[word]);
        const uint64_t code = exchange(codes[word], noWord);
        const bool isCodeExact = words[word].size() <= fieldCount;
        size_t count = 0;
        ptrdiff_t steps = 0;
        for (size_t part = 0; part < parts; ++part) {
            const uint32_t* const chain = &next[part * words.size()];
            for (uint32_t at = top[bucketOf(sum, part)]; at != 0; at = chain[at]) {
                ++steps;
                found[count] = at;  // kept only if it counts, as in PackedTables
                count += withinOneField(code, codes[at]) &&
                         (isCodeExact || oneLetterApart(words[word], words[at]));
            }
        }
        stepsLeft += alphabetSize * static_cast<ptrdiff_t>(parts) - steps;
        return count;
    }

    // With a part for each letter, more parts would not help.
    bool isCrowded() const { return stepsLeft < 0 && parts < weights.size(); }
};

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

        const bool fits = beginWord.size() <= fieldCount && wordList.size() < maxPackedWords;
        int answer = fits ? searchLeetCodeSize(beginWord, endWord, wordList) : crowded;
        for (size_t parts = 3; answer == crowded; parts *= 2) {
            answer = searchAnyTables(beginWord, endWord, wordList, parts);
        }
        return answer;
    }
};
