// What is wrong with a case is said beside the verdict.
#include "tests/workspace.h"

namespace {

struct OwnCase : Workspace {
    // From "a" to "b", which is 2.
    std::string writeCase(const std::string& moreFields) const {
        return write("mine.json",
                     R"({"beginWord": "a", "endWord": "b", "wordList": ["b"])" + moreFields + "}");
    }

    // What is printed once the cases have run.
    static std::string endOf(const Run& run) { return run.output.substr(run.output.rfind(" 1/1")); }
};

}  // namespace

TEST_SUITE_BEGIN("own_cases");

TEST_CASE_FIXTURE(OwnCase, "a mistyped key is named at the end, with what was used in its place") {
    const Run run = judge({rightSolution, "CASES=" + writeCase(R"(, "expcted": 3)")});
    CHECK(run.status == 0);
    CHECK_SAYS(endOf(run), "answer is used: " + path("mine.json") + "; not used: \"expcted\"");
}

TEST_CASE_FIXTURE(OwnCase, "one warning names the first few slips, and SHOW_ALL every unused key") {
    write("mine/1.json", oneStepCase('b', R"(, "id": 1, "tags": [], "timeLimit": 3)"));
    write("mine/2.json", "[" + oneStepCase('c', R"(, "timeLimit": 3)") + ", 1, 2, 3, 4, 5, 6]");
    const std::string output = judge({rightSolution, "CASES=" + path("mine")}).output;
    CHECK_SAYS(output,
               "warning: not used: \"timeLimit\" in " + path("mine/1.json") +
                   " and 1 other file: a limit is \"timeLimitMs\" or \"memoryLimitMb\" in the case "
                   "not used: item 2, "
                   "item 3, item 4, item 5 in " +
                   path("mine/2.json") +
                   ": it stands among cases, but is no case not used: 2 more");
    CHECK_NEVER_SAYS(output, "\"id\"");
    const std::string all = judge({rightSolution, "CASES=" + path("mine"), "SHOW_ALL=1"}).output;
    CHECK_SAYS(all, R"("id", "tags" in )" + path("mine/1.json"));
    CHECK_SAYS(all, "item 7 in");
}

TEST_CASE_FIXTURE(OwnCase, "every command that takes cases names an unused key" * slow()) {
    const std::string cases = "CASES=" + writeCase(R"(, "expcted": 3)");
    for (const Strings& command :
         {productCommand("run", {rightSolution, cases}),
          productCommand("add", {"FROM=" + path("mine.json"), "CASES=" + path("added")}),
          productCommand("judge", {rightSolution, misbehaves, cases}),
          productCommand("bench", {misbehaves, cases}),
          productCommand("debug", {misbehaves, cases, "DEBUGGER=true"})}) {
        CHECK_SAYS(runProgram(command).output, "not used: \"expcted\"");
    }
}

TEST_CASE_FIXTURE(OwnCase, "the first few faults of a file are shown, and all on request") {
    const std::string faults = join(Strings(7, R"(["a", "a", []])"), ",\n");
    const std::string file = write("mine.json", "[" + oneStepCase('b') + ",\n" + faults + "]");
    const Run run = judge({rightSolution, "CASES=" + file});
    CHECK(run.status == 2);
    CHECK(run.report["cases"].size() == 1);
    CHECK(run.report["errors"].size() == 7);
    CHECK_SAYS(run.output, "line 6: in case 6");
    CHECK_NEVER_SAYS(run.output, "line 7");
    CHECK_SAYS(run.output, "2 more cases, which SHOW_ALL=1 lists");
    CHECK(endsWith(run.output, "\nINVALID 7 cases refused; 1 of 1 other case accepted\n"));
    CHECK_SAYS(judge({rightSolution, "CASES=" + file, "SHOW_ALL=1"}).output, "line 8: in case 8");
    CHECK(judge({rightSolution, "CASES=" + file + "#1"}).status == 0);

    const Run added = runProgram(productCommand("add", {"FROM=" + file, "CASES=" + path("added")}));
    CHECK(added.status == 2);
    CHECK(filesIn("added").empty());
}

TEST_CASE_FIXTURE(OwnCase, "a case beyond LeetCode's sizes is judged, and marked at the end") {
    const Run run = judge({rightSolution, "CASES=" + write("long.json", caseThat("elevenchars"))});
    CHECK(run.status == 0);
    CHECK_SAYS(endOf(run), "beyond LeetCode's limits");
}

TEST_CASE_FIXTURE(OwnCase, "where the solution agrees with the oracle, the case is the suspect") {
    const Run run = judge({rightSolution, "CASES=" + writeCase(R"(, "expected": 7)")});
    CHECK(run.status == 1);
    CHECK(run.report["verdict"] == "WA");
    CHECK(run.report["cases"][0]["expected"] == 7);
    CHECK(run.report["smallest"].is_null());
    CHECK_SAYS(run.output, "The case looks wrong, not the solution");
    CHECK_SAYS(run.output, "Correct the answer or the words in " + path("mine.json"));
    CHECK_SAYS(run.output, "a → b");
    CHECK_NEVER_SAYS(run.output, "debug");
}

TEST_CASE_FIXTURE(OwnCase, "where endWord is not listed, the slip may be in the list") {
    const std::string file = write("mine.json", R"(["a", "b", ["c"], 2])");
    const std::string advice = R"(Add "b" to wordList, or correct the answer)";
    CHECK_SAYS(judge({rightSolution, "CASES=" + file}).output, advice);
    write("mine.json", "{'beginWord': 'a', 'endWord': 'b', 'wordList': ['c'], 'expected': 2}");
    const Run added = runProgram(productCommand("add", {"FROM=" + file, "CASES=" + path("added")}));
    CHECK_SAYS(added.output, advice);
    CHECK_NEVER_SAYS(added.output, "Output");
}

TEST_CASE_FIXTURE(OwnCase,
                  "where it does not, the wrong case gets a warning and the oracle's ladder") {
    const std::string cases = write("mine.json", replaceAll(caseThat("errs"), ": 2", ": 7"));
    const Run run = judge({misbehaves, "CASES=" + cases});
    CHECK_SAYS(run.output,
               "looks wrong: it expects 7, but the oracle's answer is 2 ladder arrs → errs");
    CHECK_NEVER_SAYS(run.output, "not the solution");
}

TEST_CASE_FIXTURE(OwnCase, "an own case gets a row with its answer, and a shipped one does not") {
    const std::string output = judge({rightSolution, hitCog, "CASES=" + writeCase("")}).output;
    CHECK_SAYS(output, "  yours     " + path("mine.json") + ": AC, answer 2\n  slowest");
}

TEST_SUITE_END();
