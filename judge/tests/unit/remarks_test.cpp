#include "explain/explain.h"
#include "generate/generate.h"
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

// On chains of 2, 50, 100 and 200 words.
std::string growthOf(const std::vector<double>& timesMs) {
    Results chains{onChainOf(2), onChainOf(50), onChainOf(100), onChainOf(200)};
    for (size_t i = 0; i < chains.size(); ++i) chains[i].timeMs = timesMs[i];
    return join(remarksOnGrowth(chains), "\n");
}

Source threeLines() { return {"mine/a.cpp", "one\n  two\nthree\n"}; }

// The remarks and the advice, for one failure on a chain of that many words.
std::string explanationOf(Verdict verdict, size_t words, const Evidence& evidence,
                          Stage stage = Stage::FirstPass) {
    JudgedSolution judged{threeLines(), {onChainOf(words)}};
    judged.results[0].verdict = verdict;
    judged.results[0].stage = stage;
    judged.evidence = evidence;
    const Explanation explanation = withExplanation(judged, "lesson").explanation;
    return join(explanation.remarksOnFault + Lines{explanation.advice}, "\n");
}

Stacks stacksIn(const Lines& reports) {
    Stacks stacks;
    for (const std::string& report : reports)
        stacks.push_back(parseCrash(report, threeLines()).stack);
    return stacks;
}

}  // namespace

TEST_SUITE_BEGIN("remarks");

TEST_CASE("wrong answers are counted, with no reading added") {
    const auto remarkOn = [](const std::function<int(int)>& answer) {
        return join(remarksOnWrongAnswers(answering(answer)), "\n");
    };
    CHECK(remarkOn([](int right) { return right + 2; }) == "All 40 wrong answers are 2 too large.");
    CHECK(remarkOn([](int) { return -1; }) == "All 40 wrong answers are -1.");
    CHECK(remarkOn([](int right) { return right < 32 ? right : 2 * right; }) ==
          "All 10 wrong answers are too large.");
}

TEST_CASE("nothing is said of right answers, of two failures or of errors both ways") {
    CHECK(remarksOnWrongAnswers(answering([](int right) { return right; })).empty());
    CHECK(remarksOnWrongAnswers(answering([](int right) {
              return right >= 40 ? 1 : right;
          })).empty());
    CHECK(remarksOnWrongAnswers(answering([](int right) { return right ^ 1; })).empty());
}

TEST_CASE("no count rests on a failure that its own input did not cause") {
    Results results = answering([](int right) { return right - 1; });
    results[0].stage = Stage::AfterEarlierCases;
    CHECK(remarksOnWrongAnswers(results).empty());
}

TEST_CASE("a wrong answer is explained before a time-out") {
    Results results{onChainOf(5), onChainOf(300)};
    CHECK(failureToExplain(results) == nullptr);
    results[0].verdict = Verdict::TLE;
    CHECK(failureToExplain(results) == &results.front());
    results[1].verdict = Verdict::WA;
    CHECK(failureToExplain(results) == &results.front());  // that case is the suspect
    results[1].actual = 0;
    CHECK(failureToExplain(results) == &results.back());
}

TEST_CASE("of the cases over a limit, the one with the shortest list is explained") {
    Results results{onChainOf(300), onChainOf(20, 10), onChainOf(30)};
    results[0].verdict = Verdict::TLE;
    results[1].verdict = Verdict::MLE;
    results[2].verdict = Verdict::TLE;
    CHECK(failureToExplain(results) == &results[1]);
}

TEST_CASE("growth is named where one power fits") {
    CHECK(growthOf({0, 1, 4.4, 16}) ==
          "Its time grows like n²: 1.00 ms on a chain of 50 words, and 16.00 ms on 200 words.");
    CHECK_SAYS(growthOf({0, 1, 8, 70}), "like n³");
}

TEST_CASE("growth is measured beyond the fixed cost") {
    CHECK_SAYS(growthOf({15, 17, 23, 47}),
               "15.00 ms even on 2 words.\nBeyond that, its time grows like n²");
}

TEST_CASE("growth that is linear, unclear or lost in the fixed cost is not named") {
    CHECK(growthOf({0, 1, 2, 4}) == "");
    CHECK(growthOf({0, 1, 12, 16}) == "");
    CHECK_NEVER_SAYS(growthOf({100, 101, 104, 116}), "grows");
}

TEST_CASE("the line at which it was stopped most often is named, with its caller") {
    const std::string inTwo = " #0 memcpy\n #1 f /mine/a.cpp:2\n #2 g /mine/a.cpp:3\n";
    CHECK(
        remarksOnStops(stacksIn({" #0 /mine/a.cpp:1\n", inTwo, "", inTwo}), threeLines(),
                       Verdict::TLE) ==
        Lines{"In 2 of 4 snapshots taken as it ran, it was at a.cpp:2, called from line 3:\ntwo"});
    CHECK(remarksOnStops(stacksIn({"", " #0 main driver.cpp:2\n"}), threeLines(), Verdict::TLE)
              .empty());
}

TEST_CASE("a line that came up in only one of several stops is not named") {
    CHECK(remarksOnStops(stacksIn({" #0 a.cpp:1\n", " #0 a.cpp:2\n"}), threeLines(), Verdict::TLE)
              .empty());
    CHECK(remarksOnStops(stacksIn({" #0 a.cpp:1\n"}), threeLines(), Verdict::TLE).size() == 1);
}

TEST_CASE("a copy constructor is named, and no other constructor") {
    const auto remarkIn = [](const std::string& parameters) {
        return remarksOnStops(stacksIn({" #0 0x1 in std::set<int>::set(" + parameters +
                                        ") set.h:9\n #1 0x2 in f() a.cpp:2\n"}),
                              threeLines(), Verdict::TLE)[0];
    };
    CHECK_SAYS(remarkIn("std::set<int> const&"), "where it copies a whole set:");
    CHECK_NEVER_SAYS(remarkIn("std::set<int>&&"), "copies");
    CHECK_NEVER_SAYS(remarkIn("std::less<int> const&"), "copies");
}

TEST_CASE("a function calls itself only if one call is in the stack several times") {
    const std::string call = " #1 0x2 in Solution::go(int) a.cpp:2\n";
    CHECK(remarksOnRecursion(stacksIn({call + call + call})) ==
          Lines{"The function go calls itself, at line 2."});
    CHECK(remarksOnRecursion(stacksIn({" #0 0x1 in f() a.cpp:2\n #1 0x1 in g() a.cpp:2\n" + call}))
              .empty());
}

TEST_CASE("a name in a stack is read without what the compiler adds to it") {
    for (const std::string function : {"Solution::go[abi:cxx11]", "(anonymous namespace)::go"}) {
        const std::string call = " #1 0x2 in " + function + "(int) a.cpp:2\n";
        CHECK(stacksIn({join(Lines(3, call), "")})[0].recursingFunction == "go");
    }
    const std::string copyInLibcxx =
        " #0 0x1 in std::__1::set<int>::set[abi:ne190107](std::__1::set<int> const&) set:9\n";
    CHECK(stacksIn({copyInLibcxx})[0].copiedType == "set");
}

TEST_CASE("advice has only the causes that fit what was measured") {
    Overrun table{Verdict::MLE, 1};
    table.fillsTable = true;
    CHECK(guessCause(table) == "Perhaps it fills a huge table. ");
    CHECK(guessCause({Verdict::AC, 2}) == "");
    CHECK_NEVER_SAYS(join(possibleCauses({Verdict::TLE, 5000}), ""), "copies");
    CHECK_NEVER_SAYS(join(possibleCauses({Verdict::TLE, 2}), ""), "too late");
}

TEST_CASE("on a tiny list, the remark is what was seen, and an endless loop is only a guess") {
    CHECK(startsWith(explanationOf(Verdict::TLE, 2, {}),
                     "It did not finish within the limit, even on a list of only 2 words.\nPerhaps "
                     "a loop never ends, as when it never marks a word as visited, or it never"));
    CHECK_NEVER_SAYS(explanationOf(Verdict::TLE, 7, {}), "never ends");
}

TEST_CASE("no cause is guessed where the compiler warns of the line at which it was stopped") {
    for (const std::string line : {"2", "3"}) {
        JudgedSolution judged{threeLines(), {onChainOf(2)}};
        judged.results[0].verdict = Verdict::OLE;
        judged.evidence = {stacksIn({" #0 0x1 in f() a.cpp:2\n"})};
        judged.warnings = "mine/a.cpp:" + line + ":1: warning: always true [-Wtype-limits]\n";
        CHECK_WHETHER_SAYS(withExplanation(judged, "lesson").explanation.advice, "Perhaps",
                           line == "3");
    }
}

TEST_CASE("no cause is guessed in the second pass, where any earlier call may be at fault") {
    for (const Stage stage : {Stage::SecondPass, Stage::AfterEarlierCases}) {
        for (const Verdict verdict : {Verdict::TLE, Verdict::MLE, Verdict::OLE}) {
            CHECK_SAYS(explanationOf(verdict, 100, {}), "Perhaps");
            CHECK(explanationOf(verdict, 100, {}, stage) == "Usual mistakes are in lesson");
        }
    }
}

TEST_CASE("a huge table is blamed only where one is seen to be made") {
    const auto stoppedIn = [](const std::string& function) {
        return Evidence{stacksIn({" #0 0x1 in operator new(unsigned long) new.cpp:9\n #1 0x2 in " +
                                  function + " vector.h:9\n #2 0x3 in f() a.cpp:2\n"})};
    };
    const Evidence atPush = stoppedIn("std::vector<int>::push_back(int const&)");
    const Evidence atTable = stoppedIn("std::vector<int>::vector(unsigned long, int const&)");
    for (const size_t words : {2U, 300U}) {
        CHECK_WHETHER_SAYS(explanationOf(Verdict::MLE, words, atPush), "never ends", words == 2);
        CHECK_NEVER_SAYS(explanationOf(Verdict::MLE, words, atPush), "table");
        CHECK_SAYS(explanationOf(Verdict::MLE, words, atTable), "huge table");
        CHECK_NEVER_SAYS(explanationOf(Verdict::MLE, words, atTable), "never");
    }
}

TEST_CASE("a line that came with a crash is not counted as the solution's print") {
    Results results{onChainOf(2), onChainOf(3)};
    results[0].prints = "pure virtual method called\n";
    results[0].verdict = Verdict::RE;
    CHECK(remarksOnSubmitting({}, results).empty());
    results[1].prints = "mine\n";
    CHECK_SAYS(remarksOnSubmitting({}, results).at(0), "It prints on 1 case;");
}

TEST_CASE("variables are blamed for a full stack only where it is seen to hold few calls") {
    const auto remarkOn = [](const std::string& report) {
        return remarksOnFullStack(stacksIn({report})[0].depth)[0];
    };
    CHECK_SAYS(remarkOn(" #0 0x1 \n #1 0x2 \n"), "Its variables do not fit");
    for (const std::string& report : Lines{"", join(Lines(21, " #0 0x1"), "\n")}) {
        CHECK_SAYS(remarkOn(report), "or a deep recursion");
    }
}

TEST_SUITE_END();
