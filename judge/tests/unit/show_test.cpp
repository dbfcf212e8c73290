#include "formats/messages.h"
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
    Judgement judgement{"a.cpp", {caseTaking(1, Verdict::RE)}};
    CHECK_NEVER_SAYS(shownBy([&] { saySummary(judgement); }), "peak");
    judgement.cases[0].result->memoryMb = 2.5;
    CHECK_SAYS(shownBy([&] { saySummary(judgement); }), "2.5 MB");
}

TEST_CASE("a time is the median of its runs, and a solution's is their geometric mean") {
    CHECK(median({9, 1, 500, 2, 3}) == 3);
    CHECK(meanTimeMs({caseTaking(1), caseTaking(100)}).value_or(0) == doctest::Approx(10));
    CHECK_FALSE(meanTimeMs({caseTaking(1), caseTaking(100, Verdict::WA)}));
}

TEST_SUITE_END();
