#include "generate/generate.h"
#include "shipped/shipped.h"

namespace {

constexpr size_t fullSize = leetCodeMaxWords;

// Two sweeps find two words that are far apart.
Puzzle farApart(const std::string& start, const Words& words) {
    const std::string beginWord = explore({start, "", words}).reached.back();
    return {beginWord, explore({beginWord, "", words}).reached.back(), words};
}

// Where there are too many words, those that `start` leads to are kept first.
Puzzle english(Random& random, const Words& dictionary, const std::string& start) {
    const Words words =
        filter(dictionary, [&](const std::string& word) { return word.size() == start.size(); });
    const Puzzle all = farApart(start, random.shuffled(words));
    const Words linked = explore(all).reached;
    return {all.beginWord, all.endWord,
            random.shuffled(takeFirst(merge(linked, all.wordList), fullSize))};
}

Puzzle wholeChain(Random& random, size_t length) {
    const Words words = chain(random, randomWord(random, length), fullSize + 1);
    return {words.front(), words.back(), random.shuffled(removeWord(words, words.front()))};
}

Puzzle backwardChain(Random& random) {
    const Words words = chain(random, randomWord(random, 6), fullSize);
    return {words.back(), words.front(), words};
}

Puzzle brokenChain(Random& random) {
    const Words words = chain(random, randomWord(random, 8), fullSize + 1);
    return {words.front(), words.back(), random.shuffled(removeWord(words, words[fullSize / 2]))};
}

// Two copies of a chain, kept apart by two more letters and joined only at their ends.
Puzzle twoRoutes(Random& random) {
    const Words track = chain(random, randomWord(random, 7), fullSize / 2 - 1);
    Words words{track.back() + "ac", track.back() + "bc"};
    for (const std::string& word : track) words.insert(words.end(), {word + "aa", word + "bb"});
    return {track.front() + "ab", track.back() + "bc", random.shuffled(words)};
}

// Each pair of steps along a chain can be taken in either order.
Puzzle diamonds(Random& random) {
    const Words track = chain(random, randomWord(random, 10), fullSize * 2 / 3);
    Words corners;
    for (size_t i = 0; i + 2 < track.size(); i += 2) {
        std::string corner = track[i];
        for (size_t at = 0; at < corner.size(); ++at) {
            if (track[i + 1][at] != track[i + 2][at]) corner[at] = track[i + 2][at];
        }
        corners.push_back(corner);
    }
    return {track.front(), track.back(), random.shuffled(merge(track, corners))};
}

// The middle word has all 250 possible neighbours, and most other words are two steps from it.
Puzzle starburst(Random& random) {
    const std::string middle(leetCodeMaxLetters, 'm');
    Words rays;
    for (size_t i = 0; i < middle.size(); ++i) {
        rays = merge(rays, allMatching(std::string(middle).replace(i, 1, "*"), allLetters));
    }
    Words tips;
    while (tips.size() < 2 * fullSize) {
        tips.push_back(mutate(random, random.pick(rays), "abcdefghijkl"));
    }
    const Words tail{"mmmmmmmmzz", "mmmmmmmzzz", "mmmmmmzzzz"};
    return {middle, tail.back(), merge(takeFirst(merge(rays, tips), fullSize - tail.size()), tail)};
}

// Two dense halves with no bridge between them.
Puzzle islands(Random& random, const Words& first, const Words& second) {
    const Words near = takeFirst(random.shuffled(first), fullSize / 2);
    const Words far = takeFirst(random.shuffled(second), fullSize / 2);
    return {near.front(), far.front(), random.shuffled(merge(near, far))};
}

Puzzle dense(Random& random, const std::string& pattern, std::string_view alphabet) {
    const Words words = takeFirst(random.shuffled(allMatching(pattern, alphabet)), fullSize);
    return farApart(words.front(), words);
}

// A chain in letters 0, 3, 6 and 9 of "mmmmmmmmmm", among random words that solution.cpp's first
// table files in the chain's bucket. They differ everywhere, so its sample gives no warning.
Puzzle collidingChain(Random& random) {
    const auto bucketOf = [](const std::string& word) {
        uint64_t code = 0;
        for (size_t at = 0; at < word.size(); ++at) {
            if (at % 3 != 0) code += static_cast<uint64_t>(word[at] - 'a' + 1) << (5 * at);
        }
        return (code * 0x9E3779B97F4A7C15) >> 52;
    };
    Words track;
    for (const std::string& letters : chain(random, "mmmm", fullSize / 8)) {
        track.emplace_back(leetCodeMaxLetters, 'm');
        for (size_t i = 0; i < letters.size(); ++i) track.back()[3 * i] = letters[i];
    }
    Words others;
    while (track.size() + others.size() < fullSize) {
        const std::string word = randomWord(random, leetCodeMaxLetters);
        if (bucketOf(word) != bucketOf(track[0])) continue;
        // The blanked letters do not count, so each hit gives many words.
        for (const char letter : allLetters) others.push_back(letter + word.substr(1));
    }
    return {track.front(), track.back(),
            random.shuffled(takeFirst(merge(track, others), fullSize))};
}

}  // namespace

Cases largeCases(const Words& dictionary) {
    Random random(1);
    Cases cases;
    const auto add = [&](const std::string& name, const Puzzle& puzzle, const std::string& note) {
        cases.push_back({puzzle, name, note});
    };

    const std::string credit = "\nWords from SCOWL, copyright Kevin Atkinson: see scowl/NOTICE.";
    for (const std::string start : {"cat", "cold", "stone", "batter", "batting"}) {
        const std::string length = std::to_string(start.size());
        add("english-" + length, english(random, dictionary, start),
            "Two far-apart English words of " + length + " letters." + credit);
    }
    Puzzle aloof = english(random, dictionary, "stone");
    aloof.endWord = "aloof";
    add("english-unreachable", aloof,
        "endWord is listed but has no neighbour, so a one-way search visits most of the list." +
            credit);

    // The rest start at a fixed draw, so that they do not change with the dictionary.
    constexpr size_t firstDraw = 52'173;
    random = Random(1);
    random.skip(firstDraw);
    add("chain-10", wholeChain(random, 10),
        "The longest possible ladder: beginWord and all 5,000 words. Catches small types, small "
        "arrays and any letter missed at any position.");
    add("chain-5", wholeChain(random, 5),
        "A ladder through all 5,000 words, with short words and many near misses.");
    add("chain-backward", backwardChain(random),
        "A ladder through all 5,000 words, listed from endWord to beginWord. A sweep down the list "
        "gains one step at a time.");
    add("chain-broken", brokenChain(random), "A 5,000-word chain with its middle word missing.");
    add("two-routes", twoRoutes(random),
        "Two routes of about 2,500 words that differ in length by one step.");
    add("diamonds", diamonds(random),
        "A long chain of two-way forks. The work doubles at each one unless a word is marked "
        "when it is first seen.");
    add("starburst", starburst(random),
        "beginWord has all 250 neighbours, the way on is through the last of them, and one level "
        "has over 4,096 words.");

    add("dense-2", dense(random, "**", allLetters), "All 676 words of two letters.");
    add("dense-3", dense(random, "***", allLetters.substr(8)),
        "5,000 words of three letters, with about 44 neighbours each.");
    add("dense-10", dense(random, "**********", "abc"),
        "5,000 words of ten letters over a, b and c: a maze of near misses.");
    add("hypercube", dense(random, "**********", "az"),
        "All 1,024 words of a and z, with 3,628,800 shortest ladders.");

    add("islands-ends",
        islands(random, allMatching("*****yyyyy", "abcdef"), allMatching("zzzzz*****", "ghijkl")),
        "Two dense halves with no bridge. One shares a long suffix and the other a long prefix.");
    add("islands-woven",
        islands(random, allMatching("*y*y*y*y*y", "abcdef"), allMatching("z*z*z*z*z*", "ghijkl")),
        "Two dense halves with no bridge. One shares its odd letters and the other its even ones.");
    add("islands-cliques",
        islands(random, allMatching("***", allLetters.substr(0, 13)),
                allMatching("***", allLetters.substr(13))),
        "Two halves with no bridge, in which every word has 36 neighbours.");

    add("twins-on-ladder", ladderThroughTwins(random),
        "The only ladder passes through both words of pairs that collide under usual hashes and "
        "truncated packings.");
    add("twins-unlisted", ladderPastUnlistedTwins(random),
        "Unlisted words would each save a step, and each collides with a listed word under a usual "
        "hash or truncated packing.");

    add("crowded", dense(random, "*aa*aa*a", allLetters),
        "5,000 words that differ at three positions only, which crowds an index that blanks out "
        "several positions at once.");
    add("crowded-islands",
        islands(random, allMatching("*aa*aa*aaa", allLetters.substr(0, 13)),
                allMatching("*aa*aa*aaa", allLetters.substr(13))),
        "Two halves with no bridge, in words that differ at three positions only. A crowded index "
        "takes quadratic time here.");
    add("crowded-four",
        islands(random, allMatching("*aa*aa*aa*", "abcdefg"), allMatching("*aa*aa*aa*", "hijklmn")),
        "Two halves with no bridge, in words that differ at four positions only.");
    add("colliding", collidingChain(random),
        "A chain, and thousands of words that share its hash buckets in solution.cpp, which has to "
        "start again.");
    return cases;
}
