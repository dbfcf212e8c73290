#include <set>

#include "generate/generate.h"
#include "tests/workspace.h"

namespace {

bool oneLetterApart(const std::string& a, const std::string& b) {
    int differences = 0;
    for (size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i];
    return differences == 1;
}

// The problem's definition, with no thought for speed.
int naiveAnswer(const Puzzle& puzzle) {
    Words level{puzzle.beginWord};
    Words unused = puzzle.wordList;
    for (int length = 1; !level.empty(); ++length) {
        Words next;
        for (const std::string& word : level) {
            if (word == puzzle.endWord) return length;
            for (std::string& other : unused) {
                if (!other.empty() && oneLetterApart(word, other)) {
                    next.push_back(std::exchange(other, ""));
                }
            }
        }
        level = next;
    }
    return 0;
}

void requireShortestLadder(const Puzzle& puzzle) {
    const Words ladder = explore(puzzle).ladder;
    REQUIRE(ladder.size() == naiveAnswer(puzzle));
    if (ladder.empty()) return;
    REQUIRE(ladder.front() == puzzle.beginWord);
    REQUIRE(ladder.back() == puzzle.endWord);
    for (size_t i = 1; i < ladder.size(); ++i) {
        REQUIRE((oneLetterApart(ladder[i - 1], ladder[i]) && puzzle.lists(ladder[i])));
    }
}

}  // namespace

TEST_SUITE_BEGIN("problem");

TEST_CASE("the oracle gives a shortest ladder for every tiny dictionary") {
    forEveryPuzzle(allMatching("***", "ab"), requireShortestLadder);
}

TEST_CASE("random puzzles are valid and varied, and the oracle is right on them") {
    Random random(4);
    std::set<size_t> lengths;
    int longLadders = 0;
    int noLadder = 0;
    for (int round = 0; round < 500; ++round) {
        const Puzzle puzzle = randomPuzzle(random);
        REQUIRE_FALSE(findBrokenRule(puzzle));
        requireShortestLadder(puzzle);
        lengths.insert(puzzle.wordLength());
        longLadders += oracleAnswer(puzzle) >= 6;
        noLadder += oracleAnswer(puzzle) == 0;
    }
    CHECK(lengths.size() == 10);
    CHECK(longLadders > 100);
    CHECK(noLadder > 50);
}

TEST_CASE("shrinking moves the ends in, shortens the words and offers only valid puzzles") {
    Random random(5);
    const Words words = chain(random, "abcdefghij", 100);
    const Calls smallest =
        shrink({{"a", "b", {"c"}}, {words.front(), words.back(), random.shuffled(words)}},
               [](const Calls& calls) {
                   REQUIRE_FALSE(findBrokenRule(calls.back()));
                   return oracleAnswer(calls.back()) >= 4;
               })
            .calls;
    REQUIRE(smallest.size() == 1);
    CHECK(smallest[0].wordList.size() == 3);
    CHECK(smallest[0].wordLength() <= 3);
}

TEST_CASE("a mistake that needs a long ladder comes down to it in few calls") {
    Random random(6);
    const Words words = chain(random, "abcdefghij", 2000);
    size_t calls = 0;
    size_t fewestWords = words.size();
    shrink({{words.front(), words.back(), random.shuffled(words)}}, [&](const Calls& smaller) {
        constexpr size_t callsAllowed = 150;
        ++calls;
        if (calls > callsAllowed || oracleAnswer(smaller.back()) < 64) return false;
        fewestWords = smaller.back().wordList.size();
        return true;
    });
    CHECK(fewestWords <= 64);
}

TEST_CASE("shrinking that is told to stop says that it is not complete") {
    const Calls calls{{"a", "b", {"b", "c"}}};
    const Shrunk shrunk = shrink(
        calls, [](const Calls&) { return true; }, [] { return false; });
    CHECK_FALSE(shrunk.isComplete);
    CHECK(shrunk.calls == calls);
}

TEST_CASE("a nearby puzzle may have its change at another position") {
    const auto isMoved = [](const NearbyPuzzle& nearby) {
        return nearby.puzzle == Puzzle{"ab", "bb", {"bb"}};
    };
    CHECK(countIf(puzzlesNear({"ab", "ac", {"ac"}}), isMoved) == 1);
}

TEST_CASE("the oracle's levels hold the words by their distance") {
    const Exploration found = explore({"hit", "cog", {"hot", "dot", "dog", "lot", "log", "cog"}});
    CHECK(found.levelEnds == std::vector<size_t>{1, 2, 4, 6, 7});
}

TEST_SUITE_END();
