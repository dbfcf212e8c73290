// What is true of our own solution.cpp, and need not be of another right one. It is tried on both
// sides of each point where it changes strategy.
#include "formats/formats.h"
#include "generate/generate.h"
#include "tests/workspace.h"

int solve(const std::string& beginWord, const std::string& endWord, Words& wordList);

// The compiler calls this in each block of the solution's code that runs.
thread_local size_t blocksRun = 0;
extern "C" void __sanitizer_cov_trace_pc() { ++blocksRun; }

namespace {

void requireAnswer(const Puzzle& puzzle, int expected) {
    Words wordList = puzzle.wordList;
    const int actual = solve(puzzle.beginWord, puzzle.endWord, wordList);
    REQUIRE_MESSAGE(actual == expected, puzzle.beginWord, " ", puzzle.endWord, " ",
                    shorten(join(wordList, ","), 400));
    REQUIRE(wordList == puzzle.wordList);
}

void requireOracleAnswer(const Puzzle& puzzle) { requireAnswer(puzzle, oracleAnswer(puzzle)); }

size_t countBlocks(const Puzzle& puzzle) {
    blocksRun = 0;
    requireOracleAnswer(puzzle);
    return blocksRun;
}

size_t blocksPerLetter(const Puzzle& puzzle) { return countBlocks(puzzle) / puzzle.letterCount(); }

Puzzle withSuffix(Puzzle puzzle, const std::string& suffix) {
    puzzle.beginWord += suffix;
    puzzle.endWord += suffix;
    for (std::string& word : puzzle.wordList) word += suffix;
    return puzzle;
}

}  // namespace

TEST_SUITE_BEGIN("algorithm");

TEST_CASE("every dictionary over a tiny alphabet: in the three tables, and as long words") {
    for (const Words& words : {allMatching("***", "az"), allMatching("**", "abz")}) {
        const Words unrelated = allMatching(words[0].size() == 2 ? "**" : "**m", "mnopqr");
        forEveryPuzzle(words, [&](Puzzle puzzle) {
            const int expected = oracleAnswer(puzzle);
            requireAnswer(puzzle, expected);
            if (puzzle.beginWord != words[0]) return;  // the rest differ only by renaming letters
            requireAnswer(withSuffix(puzzle, "withalongend"), expected);
            puzzle.wordList.insert(puzzle.wordList.end(), unrelated.begin(), unrelated.end());
            requireAnswer(puzzle, expected);
        });
    }
}

TEST_CASE("random dictionaries at each word length, around each threshold of size") {
    Random random(1);
    for (const size_t length :
         {1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 10U, 11U, 12U, 13U, 14U, 16U, 100U}) {
        for (const size_t size : {1U, 2U, 30U, 126U, 127U, 128U, 200U}) {
            for (const std::string_view alphabet : {std::string_view("aqz"), allLetters}) {
                const Words words =
                    thicket(random, randomWord(random, length, alphabet), size + 1, 4, alphabet);
                const Words list = random.shuffled(removeWord(words, words[0]));
                for (int i = 0; i < 3; ++i) {
                    requireOracleAnswer({words[0], random.pick(list), list});
                }
                requireOracleAnswer(
                    {words.back(), words[0], removeWord(words, random.pick(words))});
            }
        }
    }
    for (int round = 0; round < 300; ++round) requireOracleAnswer(randomPuzzle(random));
}

TEST_CASE("chains around the sizes of the stack arrays and of a 16-bit number") {
    Random random(2);
    for (const size_t size : {4999U, 5000U, 5001U, 70000U}) {
        const Words words = chain(random, randomWord(random, 8), size + 1);
        const Puzzle puzzle{words.front(), words.back(),
                            random.shuffled(removeWord(words, words.front()))};
        requireAnswer(puzzle, static_cast<int>(size) + 1);
        requireAnswer(
            {puzzle.beginWord, puzzle.endWord, removeWord(puzzle.wordList, words[size / 2])}, 0);
        requireAnswer(withSuffix(puzzle, "longer"), static_cast<int>(size) + 1);
    }
}

TEST_CASE("words that differ only at every third position, or further apart") {
    Random random(3);
    for (const auto& [length, gap] :
         {std::pair(7U, 3U), {10U, 3U}, {12U, 3U}, {13U, 6U}, {25U, 12U}, {100U, 48U}}) {
        // Two dense islands, so that both sides run long, and then a bridge between them.
        std::string pattern(length, 'x');
        for (const size_t at : {0U, gap, 2 * gap}) pattern[at] = '*';
        const Words near = allMatching(pattern, "abcdefg");
        const Words far = allMatching(pattern, "hijklmn");
        Puzzle puzzle{near[0], far[0], random.shuffled(merge(near, far))};
        requireAnswer(puzzle, 0);

        std::string bridge = near.back();
        for (const size_t at : {0U, gap}) {
            bridge[at] = 'n';
            puzzle.wordList.push_back(bridge);
        }
        requireAnswer(puzzle, 8);  // aaa aag agg ngg nng nnh nhh hhh
    }
}

TEST_CASE("a crowd that the sample words miss needs a new start, or two for twelve letters") {
    Random random(6);
    for (const std::string pattern : {"*xx*xx*", "*xx*xx*xxx", "*xx*xxxxxx*x"}) {
        // Two dense groups that share one word, among random words that vary at every position.
        const Words near = allMatching(pattern, "abcdefghij");
        const Words far = allMatching(pattern, "jklmnopqrs");
        const Words words = merge(near, far);
        Words others;
        while (words.size() + others.size() < leetCodeMaxWords) {
            others.push_back(randomWord(random, pattern.size()));
        }
        requireOracleAnswer({near.front(), far.back(), random.shuffled(merge(words, others))});
    }
}

TEST_CASE("the work for a letter stays level, at any size and in crowded buckets") {
    constexpr size_t mostBlocksPerLetter = 70;  // too few to try 26 letters at each position
    Random random(4);
    for (const auto& [length, size] : {std::pair(10U, 20'000U), {30U, 6000U}, {400U, 300U}}) {
        const Words words = chain(random, randomWord(random, length), size);
        const Puzzle puzzle{words.front(), words.back(), random.shuffled(words)};
        CHECK_MESSAGE(blocksPerLetter(puzzle) < mostBlocksPerLetter, words.front());
    }
    for (const std::string name :
         {"crowded", "crowded-islands", "islands-woven", "crowded-four", "colliding"}) {
        const Puzzle puzzle = loadCases({"cases/large/" + name + ".json"}).cases.at(0).puzzle;
        CHECK_MESSAGE(blocksPerLetter(puzzle) < mostBlocksPerLetter, name);
        CHECK_MESSAGE(blocksPerLetter(withSuffix(puzzle, "longer")) < mostBlocksPerLetter, name);
    }
}

TEST_CASE("beginWord = endWord has one answer, listed or not, at any length") {
    for (const std::string word : {"a", "abc", "abcdefghijklmnop"}) {
        requireAnswer({word, word, {}}, 1);
        requireAnswer({word, word, {word}}, 1);
    }
}

TEST_CASE("any three or four positions that vary are dealt apart, so the work stays small") {
    constexpr size_t mostBlocksPerWord = 40;  // a new start takes more
    Random random(5);
    for (const std::string pattern :
         {"*aa*aa*a", "**a*aaaaa", "****", "*aa*aa*aa*", "a**aa*aa*a"}) {
        const Words words =
            takeFirst(random.shuffled(allMatching(pattern, allLetters.substr(0, 14))), 5000);
        const Puzzle puzzle{words[0], explore({words[0], "", words}).reached.back(), words};
        CHECK_MESSAGE(countBlocks(puzzle) / words.size() < mostBlocksPerWord, pattern);
    }
}

TEST_CASE("the colliding case still collides, so that it tests the new start") {
    const auto workOn = [](const std::string& name) {
        return countBlocks(loadCases({"cases/large/" + name + ".json"}).cases.at(0).puzzle);
    };
    CHECK(workOn("colliding") > 2 * workOn("dense-10"));
}

TEST_SUITE_END();
