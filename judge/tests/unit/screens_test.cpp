#include "explain/explain.h"
#include "formats/formats.h"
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

std::string textOf(const Page& page) {
    std::string text;
    for (const Line& line : fitToScreen(page)) text += line.label + line.text + "\n";
    return text;
}

}  // namespace

TEST_SUITE_BEGIN("screens");

TEST_CASE("the last line of an AC has the total time and the peak memory") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1), caseTaking(2)}};
    judged.results[0].memoryMb = 2.5;
    CHECK(textOf({lastLine(judged)}) ==
          "AC  2 of 2 cases accepted; total 3.00 ms, peak memory 2.5 MB\n");
}

TEST_CASE("the last line counts each kind of failure, and gives no grade to a run that stopped") {
    JudgedSolution judged{{"a.cpp", ""},
                          {caseTaking(1), caseTaking(1, Verdict::TLE), caseTaking(1, Verdict::WA),
                           caseTaking(1, Verdict::WA)}};
    CHECK(textOf({lastLine(judged, "--show-all")}) ==
          "TLE 1 of 4 cases accepted; 2 WA, 1 TLE, which --show-all lists\n");
    judged.notRun = 5;
    CHECK(textOf({lastLine(judged, "--show-all")}) ==
          "TLE stopped early, after 4 of 9 cases; 2 WA, 1 TLE, which --show-all lists\n");
}

TEST_CASE_FIXTURE(Workspace,
                  "a run that stopped at the sanitizers' errors says so, with no count") {
    CaseResult finding = caseTaking(1, Verdict::RE);
    finding.crash = {Crash::Finding, "runtime error: x"};
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1), finding, finding}};
    judged.notRunTogether = 5;
    CHECK(textOf({lastLine(judged)}) ==
          "RE  stopped at the first 2 errors that the sanitizers found; 2 RE\n");
    const std::string row = captureOutput([&] { AttemptRows({"a.cpp"}).print(judged); });
    CHECK_SAYS(row, "RE a.cpp stopped early");
    CHECK_NEVER_SAYS(row, "1/8");

    judged.results = {caseTaking(1, Verdict::WA)};
    CHECK_SAYS(textOf({lastLine(judged)}),
               "stopped at the first failure of the cases run together");
}

TEST_CASE_FIXTURE(Workspace, "the last line of an AC says what was not checked, in one row") {
    JudgedSolution judged{{"a.cpp", ""}, Results(338, caseTaking(1))};
    judged.results[0].ranWithoutSanitizers = true;
    CHECK_SAYS(textOf({lastLine(judged)}), "accepted but not all with sanitizers;");
    judged.missingSanitizers = "AddressSanitizer";
    judged.isSlowInTotal = true;
    CHECK(textOf({lastLine(judged)}) ==
          "AC  338 of 338 cases accepted without AddressSanitizer; too slow in total\n");
    CHECK_SAYS(captureOutput([&] { printTotals({judged}); }), "1 AC without AddressSanitizer");
}

TEST_CASE("a few own cases get a row each, and more get a count") {
    Case shipped{{"a", "b", {"b"}}};
    shipped.isShipped = true;
    Results results{caseTaking(1, Verdict::AC, shipped), caseTaking(1), caseTaking(1, Verdict::RE)};
    results[1].actual = 2;
    Trials trials{results[0].trial, results[1].trial, caseTaking(1).trial, results[2].trial};
    CHECK(textOf(describeOwnCases(trials, results)) ==
          "  yours     cases/one.json: AC, answer 2\n"
          "            cases/one.json: not run\n"
          "            cases/one.json: RE\n");
    append(trials, Trials(2, trials[2]));
    CHECK(textOf(describeOwnCases(trials, results)) ==
          "  yours     5 cases: 1 AC, 1 RE, 3 not run\n");
    CHECK(describeOwnCases({trials[0]}, {results[0]}).empty());
}

TEST_CASE("a time is the median of its runs, and a solution's is their geometric mean") {
    CHECK(median({9, 1, 500, 2, 3}) == 3);
    CHECK(meanTimeMs({caseTaking(1), caseTaking(100)}).value_or(0) == doctest::Approx(10));
    CHECK_FALSE(meanTimeMs({caseTaking(1), caseTaking(100, Verdict::WA)}));
}

TEST_CASE("a total over the time limit keeps its verdict, and the last line says so") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1500), caseTaking(1500)}};
    judged.isSlowInTotal = true;
    CHECK(textOf({lastLine(judged)}) == "AC  2 of 2 cases accepted; too slow in total\n");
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
    CHECK_SAYS(table(),
               "8.00x ████████\nslow   2.5       8.0     1.00x   8000.0    ±12%    1.00x █\n");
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
    CHECK(countRows(screen) > entrants.size());
    for (int i = 1; i <= 12; ++i) CHECK_SAYS(screen, " " + std::to_string(i) + "00500.0");
    CHECK_SAYS(screen, "x12.cpp  ");
}

TEST_CASE_FIXTURE(Workspace, "a table's row gives a reason for its own verdict") {
    CaseResult flood = caseTaking(1, Verdict::OLE);
    flood.cause = "printed too much";
    JudgedSolution judged{{"a.cpp", ""}, {flood, caseTaking(1, Verdict::WA)}};
    judged.smallest = {judged.results[1]};
    const std::string row = captureOutput([&] { AttemptRows({"a.cpp"}).print(judged); });
    CHECK(startsWith(row, "OLE "));
    CHECK_SAYS(row, "printed too much");
}

TEST_CASE("a crash with much to say still fits the screen, and a long list is given by its size") {
    const Words words = allMatching("*****", "abcde");
    CaseResult failure =
        caseTaking(1, Verdict::RE, {{words.front(), words.back(), words}, "cases/one.json"});
    failure.cause = "runtime error: " + join(takeFirst(words, 60), " ");
    failure.prints = join(words, "\t词\n") + std::string(500, 'x');
    failure.crash = {Crash::Finding, failure.cause};
    failure.crash.stack.ownLines = {1, 2, 3};
    JudgedSolution judged{{"a.cpp", "one\ntwo\nthree"}, {failure}};
    judged.warnings = "a.cpp:1:1: warning: unset [-Wuninitialized]";
    const std::string screen = textOf(describeFailure(judged, failure));
    constexpr size_t rowsAround = 10;  // the heading, the passes, the commands and the last line
    CHECK(countRows(screen) + rowsAround <= screenHeight);
    CHECK_SAYS(screen, "\na.cpp:1: it stopped here\n");
    CHECK_SAYS(screen, "3,125 words listed\n");
    CHECK_NEVER_SAYS(screen, "→");
    CHECK_NEVER_SAYS(screen, "unset");
}

TEST_CASE("a long line of any kind is wrapped between its words") {
    const std::string words = join(Lines(40, "unordered_set<string>"), " ");
    for (const Page& page :
         {plain({words}), plain({"    " + words}), field("advice", {words}),
          Page{warningLine(words)}, Page{verdictLine(Verdict::INVALID, "a\n" + words)}}) {
        const std::string screen = textOf(page);
        CHECK(countRows(screen) > 1);
        CHECK_SAYS(screen, words);
    }
    CHECK(cutAtWord("one two three", 10) == "one two …");
}

TEST_CASE("a path that is too long for a row stays whole, so that it can be copied") {
    const std::string path = join(Lines(20, "folder"), "/");
    CHECK(contains(textOf(field("advice", {"See " + path + " now"})), "\n" + path + "\n"));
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
    CHECK(countRows(textOf(page)) == page.size());
    std::string copied = page[0].text;
    for (size_t row = 1; row < page.size(); ++row) {
        copied += "\n" + page[row].label + page[row].text;
    }
    CHECK(runProgram({"sh", "-c", copied}).output == join(command, " ").substr(5) + "\n");
}

TEST_CASE("a shrunk input is told from the case's own, and is not called the smallest") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1, Verdict::WA, {{"aa", "ab", {"ab"}}})}};
    judged.smallest = {caseTaking(1, Verdict::WA)};
    const std::string screen = textOf(describeFailure(judged, judged.results[0]));
    CHECK_SAYS(screen, "A different, smaller input that also fails:");
    CHECK_SAYS(screen, "expected 2 for this input");
    CHECK_SAYS(screen, "levels should be: 1 a | 2 b");
    CHECK_NEVER_SAYS(screen, "smallest");
}

TEST_CASE("a passing input that can be neither shown nor said simply gets no row") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1, Verdict::WA)}};
    const auto wide = std::make_shared<Trial>(Case{{"aaa", "bbb", allMatching("***", "abc")}});
    for (const std::string change : {"", "with the list reversed"}) {
        judged.smallest = {judged.results[0], PassingInput{wide, change}};
        CHECK_WHETHER_SAYS(textOf(describeFailure(judged, judged.results[0])), "passes on",
                           !change.empty());
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "each recognised mistake is on the screen, in a table and in the report") {
    JudgedSolution judged{{"a.cpp", ""}, {caseTaking(1, Verdict::WA)}};
    CHECK(Json::parse(formatReport(judged)).at("mistake").is_null());
    const auto screen = [&] { return textOf(describeFailure(judged, judged.results[0])); };
    const auto row = [&] { return captureOutput([&] { AttemptRows({"a.cpp"}).print(judged); }); };
    judged.mistakes = {{"file", "slips", "Do not slip", 300}};
    CHECK_SAYS(screen(),
               "mistake On all 300 small cases, your answers are those of a search that slips. fix "
               "Do not slip.");
    CHECK_SAYS(row(), "like a search that slips");
    CHECK_NEVER_SAYS(screen(), "other inputs");

    CaseResult example = judged.results[0];
    example.actual = 7;
    judged.mistakes = {{"file", "slips", "Do not slip", 0, example},
                       {"other", "trips", "Do not trip", 0, example}};
    CHECK_SAYS(screen(),
               "not the cause of the failure above: mistake It slips: \"a\" (not listed) to \"b\" "
               "(listed) gives 7, not 2. fix Do not slip. mistake It trips:");
    CHECK_SAYS(row(), "ms on other inputs, it slips; it also trips");
    CHECK(Json::parse(formatReport(judged))["mistake"] == "file");
    CHECK(Json::parse(formatReport(judged))["otherMistakes"] == Strings{"other"});
}

TEST_CASE_FIXTURE(Workspace, "the tally does not count a slow total as a plain AC") {
    JudgedSolutions attempts(2, {{"a.cpp", ""}, {caseTaking(1)}});
    attempts[1].isSlowInTotal = true;
    CHECK(captureOutput([&] { printTotals(attempts); }) ==
          "2 solutions: 1 AC, 1 AC but too slow in total\n");
}

TEST_SUITE_END();
