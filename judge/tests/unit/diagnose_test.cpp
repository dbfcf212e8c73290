#include "diagnose/failure_patterns.h"
#include "diagnose/slowness.h"
#include "generate/shapes.h"
#include "tests/workspace.h"

namespace {

CaseResult onChainOf(size_t words, size_t letters = 4) {
    Random random(words);
    const Words ladder = chain(random, randomWord(random, letters), words);
    CaseResult result{std::make_shared<Trial>(Case{{ladder.front(), ladder.back(), ladder}})};
    result.actual = result.trial->oracle;
    return result;
}

// On chains of 2 to 41 words.
Results answering(const std::function<int(int)>& answer) {
    Results results;
    for (size_t words = 2; words <= 41; ++words) {
        CaseResult result = onChainOf(words);
        result.actual = answer(result.trial->oracle);
        if (result.actual != result.trial->oracle) result.verdict = Verdict::WA;
        results.push_back(result);
    }
    return results;
}

CaseResult overrunOn(size_t words, size_t letters, Verdict verdict) {
    CaseResult result = onChainOf(words, letters);
    result.verdict = verdict;
    result.actual.reset();
    return result;
}

std::string growthWhere(double fourTimesAsLongMs) {
    Results chains{onChainOf(50), onChainOf(200)};
    chains[0].timeMs = 1;
    chains[1].timeMs = fourTimesAsLongMs;
    return joined(remarksOnGrowth(chains), "\n");
}

}  // namespace

TEST_SUITE_BEGIN("diagnose");

TEST_CASE("wrong answers are counted, with how and when they are wrong") {
    CHECK(remarksOnPatterns(answering([](int right) { return right + 2; })) ==
          Lines{"All 40 wrong answers are 2 too large."});
    CHECK(remarksOnPatterns(answering([](int) { return -1; })) ==
          Lines{"All 40 wrong answers are -1."});
    CHECK(remarksOnPatterns(answering([](int right) { return right < 32 ? right : right + 1; })) ==
          Lines{"All 10 wrong answers are too long: a ladder, but not the shortest.",
                "It fails only when the answer is 32 or more (10 of 10 such cases)."});
}

TEST_CASE("nothing is said of right answers, of one failure or of scattered ones") {
    CHECK(remarksOnPatterns(answering([](int right) { return right; })).empty());
    CHECK(remarksOnPatterns(answering([](int right) { return right == 41 ? 1 : right; })).empty());
    for (unsigned seed = 1; seed <= 100; ++seed) {
        Random random(seed);
        const Results results = answering([&](int right) { return random.oneIn(4) ? 50 : right; });
        CHECK_NEVER_SAYS(joined(remarksOnPatterns(results), "\n"), "only");
    }
}

TEST_CASE("no pattern rests on a failure that its own input did not cause") {
    Results results = answering([](int right) { return right - 1; });
    results[0].stage = Stage::AfterEarlierCases;
    CHECK(remarksOnPatterns(results).empty());
}

TEST_CASE("a case that the second pass left out is no evidence on a fault of that pass") {
    Results results = answering([](int right) { return right < 32 ? right : 0; });
    for (CaseResult& result : results)
        result.stage = result.failed() ? Stage::SecondPass : Stage::FirstPass;
    CHECK_SAYS(joined(remarksOnPatterns(results), "\n"), "only when");
    results[0].isSpared = true;
    CHECK_NEVER_SAYS(joined(remarksOnPatterns(results), "\n"), "only when");
}

TEST_CASE("slowness is explained only where it is the chief fault") {
    JudgedSolution judged{{}, {onChainOf(5), onChainOf(300)}};
    CHECK(slowCaseToExplain(judged) == nullptr);
    judged.results.push_back(overrunOn(400, 4, Verdict::TLE));
    CHECK(slowCaseToExplain(judged) == &judged.results.back());
    judged.results[0].verdict = Verdict::WA;
    CHECK(slowCaseToExplain(judged) == nullptr);
}

TEST_CASE("an overrun on a short list is a runaway, unless the words' length could explain it") {
    const auto remark = [](const CaseResult& overrun, const Results& others = {}) {
        return joined(remarksOnRunaway(overrun, others), "\n");
    };
    CHECK_SAYS(remark(overrunOn(3, 3, Verdict::TLE)), "time on 3 words, so it never ends");
    CHECK_SAYS(remark(overrunOn(100, 4, Verdict::TLE)), "the same words again and again");
    CHECK(remark(overrunOn(1000, 4, Verdict::TLE)) == "");
    CHECK(remark(overrunOn(3, 8, Verdict::MLE), {onChainOf(9, 5)}) == "");
    CHECK_SAYS(remark(overrunOn(3, 8, Verdict::MLE), {onChainOf(9, 8)}), "memory on 3 words");
}

TEST_CASE("growth is named only where it is near a power") {
    CHECK_SAYS(growthWhere(4.5), "only like n: 1.00 ms for 50 words, 4.50 ms for 200.");
    CHECK_SAYS(growthWhere(15), "like n²");
    CHECK_SAYS(growthWhere(70), "like n³");
    CHECK(growthWhere(8) == "");
}

TEST_CASE("the line at which it was stopped most often is named, with its caller") {
    const Source solution{"mine/a.cpp", "one\n  two\nthree\n"};
    const std::string inTwo = " #0 memcpy\n #1 f /mine/a.cpp:2\n #2 g /mine/a.cpp:3\n";
    CHECK(remarksOnStops({" #0 /mine/a.cpp:1\n", inTwo, "", inTwo}, solution) ==
          Lines{"In 2 of 4 stops, it was at a.cpp:2, called from line 3:\ntwo"});
    CHECK(remarksOnStops({"", " #0 main driver.cpp:2\n"}, solution).empty());
}

TEST_SUITE_END();
