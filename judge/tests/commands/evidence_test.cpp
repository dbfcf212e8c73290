// What the judge shows of a mistake is true, and was really run.
#include "tests/workspace.h"

namespace {

Puzzle puzzleIn(const Json& input) {
    return {input["beginWord"].get<std::string>(), input["endWord"].get<std::string>(),
            input["wordList"].get<Words>()};
}

struct WrongSolution : Workspace {
    Run judgeWrong(const std::string& mistake, const Strings& settings) const {
        return judge(Strings{"SOLUTION=judge/tests/wrong/" + mistake + ".cpp"} + settings);
    }

    Json smallestOf(const std::string& mistake, const std::string& cases) const {
        return judgeWrong(mistake, {"CASES=cases/" + cases, "SANITIZE=0"}).report["smallest"];
    }

    std::string remarksOn(const std::string& mistake, const Strings& settings) const {
        return join(judgeWrong(mistake, settings).report["remarks"].get<Strings>(), "\n");
    }
};

}  // namespace

TEST_SUITE_BEGIN("evidence");

TEST_CASE_FIXTURE(WrongSolution,
                  "a wrong answer is shrunk, and a nearby input with the same answer passes") {
    const Json smallest = smallestOf("WA/letter_not_put_back", "examples/hit-cog.json");
    const Puzzle failing = puzzleIn(smallest);
    CHECK(failing.wordList.size() == 1);
    CHECK(failing.wordLength() == 2);
    CHECK(smallest["verdict"] == "WA");
    CHECK(smallest["expected"] == 2);
    CHECK(smallest["actual"] == 0);
    CHECK(oracleAnswer(puzzleIn(smallest["passing"])) == 2);
    const std::string passing = "CASES=" + write("passing.json", smallest["passing"].dump());
    CHECK(judgeWrong("WA/letter_not_put_back", {passing, "SANITIZE=0"}).status == 0);
}

TEST_CASE_FIXTURE(WrongSolution,
                  "an input that passes only for want of a ladder is not shown" * slow()) {
    CHECK(smallestOf("WA/counts_steps", "examples/hit-cog.json").at("passing").is_null());
}

TEST_CASE_FIXTURE(WrongSolution, "an accepted solution has no smallest failure") {
    const std::string cases = "CASES=" + write("case.json", oneStepCase('b'));
    CHECK(judge({misbehaves, cases}).report.at("smallest").is_null());
}

TEST_CASE_FIXTURE(WrongSolution, "a search that calls itself is told so, with its line" * slow()) {
    if (lacksSanitizers()) return;
    const std::string remarks = remarksOn("TLE/tries_every_ladder",
                                          {"CASES=cases/small/diamonds.json", "TIME_LIMIT_MS=200"});
    CHECK_SAYS(remarks, "The function ladderLength calls itself, at line 10.");
    CHECK_SAYS(remarks, "\nPerhaps it tries every ladder.");
}

TEST_CASE_FIXTURE(WrongSolution, "a stack overflow names the function that calls itself" * slow()) {
    if (lacksSanitizers()) return;
    CHECK_SAYS(remarksOn("RE/endless_recursion", {hitCog}), "ladderLength calls itself");
}

TEST_CASE_FIXTURE(WrongSolution, "a copy in each call is named, with its line" * slow()) {
    if (lacksSanitizers()) return;
    const std::string remarks =
        remarksOn("MLE/copy_at_each_level", {"CASES=cases/large/chain-5.json"});
    CHECK_SAYS(remarks, "The function search calls itself");
    CHECK_SAYS(remarks,
               "where it copies a whole set: const int rest = search(next, endWord, unused);");
}

TEST_CASE_FIXTURE(WrongSolution,
                  "a loop that never ends is not said to call itself or to copy" * slow()) {
    if (lacksSanitizers()) return;
    const std::string remarks = remarksOn("TLE/queue_never_popped", {hitCog, "TIME_LIMIT_MS=200"});
    CHECK_SAYS(remarks, "it was at queue_never_popped.cpp:");
    CHECK_NEVER_SAYS(remarks, "calls itself");
    CHECK_NEVER_SAYS(remarks, "copies");
}

TEST_CASE_FIXTURE(Workspace,
                  "a wrong answer fits in 16 rows, with no second pass and no shipped note" *
                      slow()) {
    const std::string solution = write("a.cpp", readText("judge/tests/wrong/WA/counts_steps.cpp"));
    const Run run =
        runProgram({"make", "judge", "SOLUTION=" + solution, "CXX=" + testedCompiler()});
    CHECK_NEVER_SAYS(run.output, "together");
    CHECK_NEVER_SAYS(run.output, "note");
    // Without make's own line, and the rows that a long path adds to the commands.
    const std::string screen =
        replaceAll(run.output.substr(run.output.find("  each case")), "\\\n", "");
    CHECK(splitLines(screen.substr(0, screen.find("make: "))).size() + 1 <= 16);
}

TEST_CASE_FIXTURE(WrongSolution,
                  "an iterator that is used after its erase is traced to its line" * slow()) {
    if (lacksSanitizers() || lacksIteratorChecks()) return;
    const Run run = judgeWrong("RE/erases_while_looping", {hitCog});
    CHECK_SAYS(run.output, "hit-cog.json: attempt to increment a singular iterator");
    CHECK_SAYS(run.output, "erases_while_looping.cpp:10: the iterator is no longer valid");
    CHECK_NEVER_SAYS(run.output, "SIGSEGV");
    CHECK_NEVER_SAYS(run.output, "advice");
}

TEST_CASE_FIXTURE(WrongSolution,
                  "too much output is traced to a line, as too much time is" * slow()) {
    if (lacksSanitizers()) return;
    CHECK_SAYS(remarksOn("OLE/debug_print_left_in", {"CASES=cases/large/chain-5.json"}),
               "it was at debug_print_left_in.cpp:");
}

TEST_CASE_FIXTURE(Workspace,
                  "too much memory is traced to the large table, not to the next line" * slow()) {
    if (lacksSanitizers()) return;
    const std::string after = "\nvector<string> copy = wordList;\nreturn table[copy.size()] + 1;";
    for (const std::string table : {"vector<char> table(400 << 20, 1);",
                                    "static volatile char table[600 << 20]; for (int i = 0; i < "
                                    "600 << 20; i += 64) table[i] = 1;"}) {
        const Run run = judge({"SOLUTION=" + write("a.cpp", solutionThat(table + after)), hitCog});
        CHECK(run.report["verdict"] == "MLE");
        CHECK_SAYS(run.output, "it was at a.cpp:4");
        CHECK_SAYS(run.output, "Perhaps it fills a huge table.");
    }
}

TEST_CASE_FIXTURE(Workspace, "memory that grows at a push is not blamed on a table" * slow()) {
    if (lacksSanitizers()) return;
    const std::string body =
        "deque<string> waiting; while (!wordList.empty()) waiting.push_back(beginWord); return 0;";
    const Run run = judge({"SOLUTION=" + write("a.cpp", solutionThat(body)), hitCog});
    CHECK_SAYS(run.output, "even on a list of only 6 words");
    CHECK_SAYS(run.output, "advice Perhaps a loop never ends");
    CHECK_NEVER_SAYS(run.output, "table");
}

TEST_CASE_FIXTURE(Workspace,
                  "a hopeless run ends early, and its bar agrees with its last line" * slow()) {
    std::string fault;
    size_t run = 3;
    SUBCASE("memory") { fault = "takesall"; }
    SUBCASE("output") { fault = "floods"; }
    SUBCASE("stack") { fault = "recurses"; }
    SUBCASE("one hang on a tiny case") {
        fault = "hangs";
        run = 1;
    }
    const Strings cases = Strings(4, caseThat(fault)) + Strings(20, caseThat("longerword"));
    const std::string limit = fault == "hangs" ? "TIME_LIMIT_MS=100" : "TIME_LIMIT_MS=10000";
    const Strings settings{misbehaves, "CASES=" + write("cases.json", "[" + join(cases, ",") + "]"),
                           limit, "SANITIZE=0"};
    const std::string output = runProgram(productCommand("judge", settings)).output;
    CHECK_SAYS(output, "x stopped\n");
    CHECK_SAYS(output, " stopped early, after " + std::to_string(run) + " of 24 cases; ");
    CHECK(judge(settings).report["cases"].size() == 24);
}

TEST_CASE_FIXTURE(Workspace, "a table that does not fit the stack is called that" * slow()) {
    if (lacksSanitizers() || lacks("a stack of 64 MB", stackLimitMb() >= 64)) return;
    const std::string table = "volatile int link[5001][5001];";
    const std::string use = "link[wordList.size()][0] = 5; return link[wordList.size()][0];";
    for (const std::string& code :
         {solutionThat(table + use), replaceAll(solutionThat(use), "public:", table + "public:")}) {
        const Run run = judge({"SOLUTION=" + write("a.cpp", code), hitCog});
        CHECK(run.report["verdict"] == "RE");
        CHECK_SAYS(run.output, "Its variables do not fit the stack, which has 64 MB.");
        CHECK_NEVER_SAYS(run.output, "SANITIZE=1");
    }
}

TEST_CASE_FIXTURE(Workspace, "a pointer that was never set is called that" * slow()) {
    if (lacksSanitizers()) return;
    const std::string body =
        "struct Node { Node* volatile next; int size; Node() {} }; return (new Node)->next->size;";
    CHECK_SAYS(judge({"SOLUTION=" + write("a.cpp", solutionThat(body)), hitCog}).output,
               "it uses a pointer that was never set");
}

TEST_SUITE_END();
