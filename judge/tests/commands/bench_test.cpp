#include "tests/workspace.h"

TEST_SUITE_BEGIN("bench");

TEST_CASE("each solution is timed once, and a wrong one gets no ratio and fails the run") {
    const std::string wrong = "judge/tests/wrong/WA/counts_steps.cpp";
    const Run run = runProgram(
        productCommand("bench", {"CASES=cases/examples", "./solution/solution.cpp", wrong}));
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "Timing 7 solutions on 2 cases");
    const Strings table = splitLines(run.output.substr(run.output.find("total ms")));
    CHECK(std::count_if(table.begin(), table.end(),
                        [](const std::string& line) { return contains(line, "x  "); }) == 6);
    CHECK((startsWith(table[1], "two_ended ") && contains(table[1], " 1.00x")));
    CHECK((startsWith(table[7], "counts_steps ") && contains(table[7], "failed")));
    CHECK_SAYS(run.output, "WA  " + wrong + " fails");
}

TEST_SUITE_END();
