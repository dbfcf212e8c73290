#include "explain/explain.h"
#include "generate/generate.h"
#include "run/run.h"
#include "tests/workspace.h"

namespace {

CaseResult caseTaking(double timeMs, Verdict verdict = Verdict::AC,
                      const Case& entry = {{"a", "b", {"b"}}, "cases/one.json"}) {
    CaseResult result{std::make_shared<Trial>(entry), verdict};
    result.timeMs = timeMs;
    return result;
}

}  // namespace

TEST_SUITE_BEGIN("screens");

TEST_CASE_FIXTURE(Workspace, "the summary gives no peak memory that was not measured") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1, Verdict::RE)}};
    CHECK_NEVER_SAYS(captureOutput([&] { printSummary(judged); }), "peak");
    judged.results[0].memoryMb = 2.5;
    CHECK_SAYS(captureOutput([&] { printSummary(judged); }), "2.5 MB");
}

TEST_CASE("a time is the median of its runs, and a solution's is their geometric mean") {
    CHECK(median({9, 1, 500, 2, 3}) == 3);
    CHECK(meanTimeMs({caseTaking(1), caseTaking(100)}).value_or(0) == doctest::Approx(10));
    CHECK_FALSE(meanTimeMs({caseTaking(1), caseTaking(100, Verdict::WA)}));
}

TEST_CASE_FIXTURE(Workspace, "a total over the time limit gets a warning, and keeps its verdict") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1500), caseTaking(1500)}};
    CHECK_NEVER_SAYS(captureOutput([&] { printSummary(judged); }), "warning");
    judged.isSlowInTotal = true;
    const std::string summary = captureOutput([&] {
        print(closingNotes(judged));
        printSummary(judged);
    });
    CHECK_SAYS(summary, "the total is over the time limit");
    CHECK_SAYS(summary, "AC  2 of 2 cases accepted; total 3000 ms");
}

TEST_CASE_FIXTURE(Workspace, "the bench's summary is sorted, with bars to scale") {
    std::vector<JudgedSolution> entrants{{{"slow.cpp", ""}, {caseTaking(8)}},
                                         {{"fast.cpp", ""}, {caseTaking(1)}}};
    entrants[0].results[0].memoryMb = 2.5;
    const auto table = [&] {
        return captureOutput(
            [&] { printBenchmark(entrants, {entrants[0].results[0].trial}, /*showsCases=*/true); });
    };
    entrants[0].spread = 0.12;
    CHECK_SAYS(table(), "8.00x ████████\nslow   2.5       8.0  1.00x   8000.0    ±12%  1.00x █\n");
    CHECK_NEVER_SAYS(table(), "busy");
    entrants[0].results[0].wallMs = 56;
    CHECK_SAYS(table(), "the machine is busy");
}

TEST_CASE_FIXTURE(Workspace,
                  "tables fit the screen with any number of long names, and lose no cell") {
    const Case entry{{"a", "b", {"b"}}, "cases/" + std::string(90, 'c') + ".json"};
    JudgedSolutions entrants;
    Lines paths;
    for (int i = 1; i <= 12; ++i) {
        paths.push_back(replaceAll(std::string(30, '#'), "#", "词x") + std::to_string(i) + ".cpp");
        entrants.push_back({{paths.back(), ""}, {caseTaking(100 * i + 0.5, Verdict::AC, entry)}});
    }
    const std::string screen = captureOutput([&] {
        printBenchmark(entrants, {entrants[0].results[0].trial}, /*showsCases=*/true);
        AttemptRows(paths).print(entrants.back());
    });
    const Lines lines = splitLines(screen);
    CHECK(countRows(plain(lines)) == lines.size());
    for (int i = 1; i <= 12; ++i) CHECK_SAYS(screen, " " + std::to_string(i) + "00500.0");
    CHECK_SAYS(screen, "x12.cpp  ");
}

TEST_CASE_FIXTURE(Workspace, "a case is named for the last line's verdict too, after the advice") {
    CaseResult slow = caseTaking(1, Verdict::TLE, {{"a", "b", {"b"}}, "cases/slow.json"});
    slow.cause = "went over";
    JudgedSolution judged{{"a.cpp", ""}, {slow, caseTaking(1, Verdict::WA)}};
    judged.usualCauses = "Usual causes of a wrong answer";
    CHECK_SAYS(captureOutput([&] { explainFailure(judged, judged.results[1], {}); }),
               "of a wrong answer\nTLE cases/slow.json: went over\n");
}

TEST_CASE_FIXTURE(Workspace, "a purpose is shown for a wrong answer alone, without its credit") {
    const Case entry{{"a", "b", {"b"}}, "cases/traps/one.json", "To catch slips\nBy someone"};
    const auto shown = [&](Verdict verdict) {
        return captureOutput([&] { explainFailure({}, caseTaking(1, verdict, entry), {}); });
    };
    CHECK_SAYS(shown(Verdict::WA), "  purpose   To catch slips\n  input ");
    CHECK_NEVER_SAYS(shown(Verdict::RE), "purpose");
}

TEST_CASE_FIXTURE(Workspace, "a failure with much to say still fits the screen, with its finding") {
    const Words words = allMatching("*****", "abcde");
    const Case entry{{words.front(), words.back(), words}, "cases/one.json", join(words, " ")};
    CaseResult failure = caseTaking(1, Verdict::RE, entry);
    failure.stage = Stage::SecondPass;
    failure.cause = "crashed with SIGSEGV (a bad memory access or a stack overflow)";
    failure.prints = join(words, "\t词\n") + std::string(500, 'x');
    failure.crashReport = "AddressSanitizer: SEGV\n #0 a.cpp:1\n #1 a.cpp:2\n #2 a.cpp:3\n";
    JudgedSolution judged{{"a.cpp", "one\ntwo\nthree"}, {failure, caseTaking(1, Verdict::RE)}};
    judged.diagnoses = {join(takeFirst(words, 20), " "), "It was at a.cpp:1:\none"};
    judged.warnings =
        "a.cpp:1:1: warning: unset [-Wuninitialized]\na.cpp:2:1: warning: unset [-Wuninitialized]";
    const std::string screen = captureOutput([&] {
        print(plain({"heading", "first pass", "second pass"}));
        explainFailure(judged, failure, {{"rerun"}, {"debug"}, {"list"}});
        printSummary(judged);
    });
    CHECK(countRows(plain(splitLines(screen))) <= screenHeight - 3);
    CHECK_SAYS(screen, "\na.cpp:1: AddressSanitizer: SEGV\n");
    CHECK_SAYS(screen, "(second pass only)\n");
    CHECK_SAYS(captureOutput([&] { explainEveryCase(judged); }), "no answer");
}

TEST_CASE("a row breaks at a space or between listed words, and never inside a number") {
    for (size_t before = fieldWidth - 8; before <= fieldWidth; ++before) {
        const std::string start(before, 'x');
        CHECK_SAYS(join(wrap(start + " 2,428 more"), "\n"), "2,428");
    }
    const std::string list = '"' + join(Words(30, "hot"), "\",\"") + '"';
    for (const std::string& row : wrap(list)) CHECK(startsWith(row, "\"hot\""));
}

TEST_CASE("a long command fits the screen, and a shell reads its rows as one line") {
    const CommandLine command = Lines{"echo"} + Lines(9, "--cases some/long/path.json");
    const Page page = commandField("debug", command);
    CHECK(countRows(page) == page.size());
    std::string copied = page[0].text;
    for (size_t row = 1; row < page.size(); ++row) {
        copied += "\n" + page[row].label + page[row].text;
    }
    CHECK(runProgram({"sh", "-c", copied}).output == join(command, " ").substr(5) + "\n");
}

TEST_CASE_FIXTURE(Workspace, "an input is called the smallest only if shrinking came to its end") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1, Verdict::WA)}};
    for (const bool isMinimal : {true, false}) {
        judged.smallest = {judged.results[0], isMinimal};
        CHECK_WHETHER_SAYS(captureOutput([&] { explainFailure(judged, judged.results[0], {}); }),
                           "smallest", isMinimal);
    }
}

TEST_CASE_FIXTURE(Workspace, "the tally does not count a slow total as a plain AC") {
    JudgedSolutions attempts(2, {{"a.cpp", ""}, {caseTaking(1)}});
    attempts[1].isSlowInTotal = true;
    CHECK(captureOutput([&] { printTotals(attempts); }) ==
          "2 solutions: 1 AC, 1 AC but too slow in total\n");
}

TEST_SUITE_END();
