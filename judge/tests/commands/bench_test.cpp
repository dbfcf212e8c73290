#include "tests/workspace.h"

TEST_SUITE_BEGIN("bench");

TEST_CASE("the table has every solution once, with two_ended as the baseline") {
    const Run run = runProgram(
        productCommand("bench", {"CASES=cases/examples", "SOLUTION=./solution/solution.cpp"}));
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "Timing 4 solutions on 2 cases");
    const Strings lines = splitLines(run.output);
    CHECK(std::count_if(lines.begin(), lines.end(),
                        [](const std::string& line) { return contains(line, "x  █"); }) == 4);
    const size_t baseline = run.output.find("solution/classic/two_ended.cpp");
    CHECK_SAYS(splitLines(run.output.substr(baseline))[0], " 1.00x");
}

TEST_CASE("a wrong solution gets no ratio, and fails the run") {
    const std::string wrong = "judge/tests/wrong/WA/counts_steps.cpp";
    const Run run =
        runProgram(productCommand("bench", {"CASES=cases/examples", "SOLUTION=" + wrong}));
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "WA  " + wrong + " fails");
    CHECK_SAYS(splitLines(run.output.substr(run.output.find(wrong)))[0], "failed");
}

TEST_SUITE_END();
