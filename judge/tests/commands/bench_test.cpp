#include "explain/explain.h"
#include "tests/workspace.h"

namespace {

JudgedSolution timedAt(const std::string& path, const std::vector<double>& timesMs,
                       double spread = 0) {
    JudgedSolution timed{{path, ""}};
    for (const double ms : timesMs) {
        const std::string name = "case " + std::to_string(timed.results.size() + 1);
        timed.results.push_back({std::make_shared<Trial>(Case{{"a", "b", {"b"}}, name})});
        timed.results.back().timeMs = ms;
    }
    timed.spread = spread;
    return timed;
}

}  // namespace

TEST_SUITE_BEGIN("bench");

TEST_CASE("each solution is timed once, and a wrong one gets no ratio and fails the run") {
    const std::string wrong = "judge/tests/wrong/WA/counts_steps.cpp";
    const Run run = runProgram(productCommand("bench", {hitCog, "./solution/solution.cpp", wrong}));
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "Timing 3 solutions on 1 case");
    const Strings table = splitLines(run.output.substr(run.output.find("total ms")));
    const auto isBaseline = [](const std::string& row) {
        return startsWith(row, "two_ended ") && contains(row, " 1.00x");
    };
    CHECK(countIf(table, isBaseline) == 1);
    CHECK((startsWith(table[3], "counts_steps ") && contains(table[3], "failed")));
    CHECK_SAYS(run.output, "WA  " + wrong + " fails");
}

TEST_CASE("with no file given, every shipped solution gets a ratio" * slow()) {
    const Run run = runProgram(productCommand("bench", {hitCog}));
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "Timing 8 solutions on 1 case");
    const Strings table = splitLines(run.output.substr(run.output.find("total ms")));
    CHECK(countIf(table, [](const std::string& row) { return contains(row, "% "); }) == 8);
    CHECK(countRows(run.output) < screenHeight);
    CHECK_NEVER_SAYS(run.output, "hit-cog");
}

TEST_CASE_FIXTURE(Workspace,
                  "repeats share no process, and the report holds every entrant" * slow()) {
    const std::string once =
        write("once.cpp",
              solutionThat("static set<string> seen; return seen.insert(endWord).second * 2;"));
    // A first case that fails is tried again in a new process, so it takes a second one to tell.
    const std::string cases =
        write("cases.json", "[" + oneStepCase('b') + "," + oneStepCase('m') + "]");
    const Run run =
        runProgram(productCommand("bench", {once, "CASES=" + cases, "REPORT=" + path("report")}));
    CHECK_MESSAGE(run.status == 0, run.output);
    const Json report = Json::parse(readText(path("report")));
    REQUIRE(report.size() == 3);
    CHECK(report[2]["solution"] == once);
    CHECK(report[2]["cases"][0]["timeMs"] > 0);
}

TEST_CASE_FIXTURE(Workspace, "it uses sanitizers only when it is asked to" * slow()) {
    if (lacksSanitizers()) return;
    const Strings settings{misbehaves, "CASES=" + write("case.json", caseThat("overflows"))};
    CHECK(runProgram(productCommand("bench", settings)).status == 0);
    CHECK_SAYS(runProgram(productCommand("bench", settings + Strings{"SANITIZE=1"})).output,
               "\nRE  ");
}

TEST_CASE("of two solutions the faster is named, with both measures and the best case of each") {
    CHECK(compareSpeeds(timedAt("old.cpp", {8, 8}), timedAt("new.cpp", {1, 16})) ==
          Lines{"new is 2.00x as fast as old by the mean, and 0.94x by the total.",
                "new leads most on case 1: 8.00x as fast.",
                "old leads most on case 2: 2.00x as fast."});
}

TEST_CASE("a difference within the spread of the runs is called noise") {
    CHECK_SAYS(compareSpeeds(timedAt("old.cpp", {11}, 0.1), timedAt("new.cpp", {10}, 0.1)).at(0),
               "within the noise");
    CHECK_SAYS(compareSpeeds(timedAt("old.cpp", {11}), timedAt("new.cpp", {10})).at(0), "1.10x");
}

TEST_CASE("two files end with their comparison, and SHOW_ALL gives the cases") {
    const Run run =
        runProgram(productCommand("bench", {hitCog, "SHOW_ALL=1", "solution/solution.cpp",
                                            "solution/classic/two_ended.cpp"}));
    CHECK_SAYS(run.output, "\nhit-cog ");
    const std::string last = splitLines(run.output).back();
    CHECK_SAYS(last, "solution");
    CHECK_SAYS(last, "two_ended");
}

TEST_SUITE_END();
