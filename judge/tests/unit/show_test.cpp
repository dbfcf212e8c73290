#include "generate/shapes.h"
#include "run/race.h"
#include "show/explain.h"
#include "tests/workspace.h"

namespace {

Case caseTaking(double timeMs, Verdict verdict = Verdict::AC) {
    Case entry{{"a", "b", {"b"}}, "cases/one.json"};
    entry.prepare({});
    entry.result.emplace();
    entry.result->verdict = verdict;
    entry.result->timeMs = timeMs;
    return entry;
}

}  // namespace

TEST_SUITE_BEGIN("show");

TEST_CASE_FIXTURE(Workspace, "the summary gives no peak memory that was not measured") {
    Judgement judgement{{"a.cpp", ""}, {caseTaking(1, Verdict::RE)}};
    CHECK_NEVER_SAYS(shownBy([&] { saySummary(judgement, {}); }), "peak");
    judgement.cases[0].result->memoryMb = 2.5;
    CHECK_SAYS(shownBy([&] { saySummary(judgement, {}); }), "2.5 MB");
}

TEST_CASE("a time is the median of its runs, and a solution's is their geometric mean") {
    CHECK(median({9, 1, 500, 2, 3}) == 3);
    CHECK(meanTimeMs({caseTaking(1), caseTaking(100)}).value_or(0) == doctest::Approx(10));
    CHECK_FALSE(meanTimeMs({caseTaking(1), caseTaking(100, Verdict::WA)}));
}

TEST_CASE_FIXTURE(Workspace, "a total over the time limit gets a warning, and keeps its verdict") {
    const Judgement judgement{{"a.cpp", ""}, {caseTaking(1500), caseTaking(1500)}};
    const std::string summary = shownBy([&] { saySummary(judgement, {}); });
    CHECK_SAYS(summary, "the total is over the time limit");
    CHECK_SAYS(summary, "AC  2 of 2 cases accepted; total 3000 ms");
    CHECK_NEVER_SAYS(shownBy([&] { saySummary(judgement, {4000, {}}); }), "warning");
}

TEST_CASE_FIXTURE(Workspace, "the bench's bars are to scale, beside the total and the memory") {
    std::vector<Judgement> entrants{{{"slow.cpp", ""}, {caseTaking(8)}},
                                    {{"fast.cpp", ""}, {caseTaking(1)}}};
    entrants[0].cases[0].result->memoryMb = 2.5;
    const auto table = [&] { return shownBy([&] { sayRace(entrants, entrants[0].cases); }); };
    CHECK_SAYS(table(), "slow       8.0      2.5   8000.0  1.00x  ███\n");
    CHECK_SAYS(table(), "8.00x  " + replaced(std::string(24, '#'), "#", "█") + "\n");
    CHECK_NEVER_SAYS(table(), "busy");
    entrants[0].cases[0].result->wallMs = 56;
    CHECK_SAYS(table(), "the machine is busy");
}

TEST_CASE_FIXTURE(Workspace, "a failure with much to say still fits the screen, with its finding") {
    Case failed = caseTaking(1, Verdict::RE);
    const Words words = allMatching("*****", "abcde");
    failed.puzzle = {words.front(), words.back(), words};
    failed.note = joined(words, " ");
    failed.result->cause = "crashed with SIGSEGV (a bad memory access or a stack overflow)";
    failed.result->prints = joined(words, "\t词\n") + std::string(500, 'x');
    failed.result->crashReport = "AddressSanitizer: SEGV\n #0 a.cpp:1\n #1 a.cpp:2\n #2 a.cpp:3\n";
    Judgement judgement{{"a.cpp", "one\ntwo\nthree"}, {failed, failed}};
    judgement.warnings =
        "a.cpp:1:1: warning: unset [-Wuninitialized]\na.cpp:2:1: warning: unset [-Wuninitialized]";
    const std::string screen = shownBy([&] {
        say(plain({"heading", "first pass", "second pass"}));
        explainFailures(judgement, judgement.cases[0], {"rerun", "debug", "list"});
        saySummary(judgement, {});
    });
    CHECK(rowsOf(plain(splitLines(screen))) <= screenHeight - 3);
    CHECK_SAYS(screen, "\na.cpp:1: AddressSanitizer: SEGV\n");
    CHECK_SAYS(shownBy([&] { say(describeFailure(failed, judgement, explore(failed.puzzle))); }),
               "no answer");
}

TEST_SUITE_END();
