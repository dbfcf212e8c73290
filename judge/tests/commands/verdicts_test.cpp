#include <fcntl.h>
#include <sys/file.h>

#include <csignal>
#include <future>
#include <thread>

#include "tests/workspace.h"

namespace {

bool comesTrue(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 6000 && !condition(); ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return condition();
}

bool isLocked(const std::string& file) {
    const Descriptor descriptor(open(file.c_str(), O_RDONLY));
    return flock(descriptor.number(), LOCK_EX | LOCK_NB) != 0;
}

}  // namespace

TEST_SUITE_BEGIN("verdicts");

TEST_CASE_FIXTURE(Workspace,
                  "each fault gets its verdict and explanation, and harms no other case") {
    if (lacksSanitizers()) return;
    struct Fault {
        char letter;
        std::string verdict;
        Strings explanation;
        std::string limits{};
    };
    const std::string shortTime = R"(, "timeLimitMs": 100)";
    const std::vector<Fault> faults{
        {'c', "RE", {"SIGSEGV", R"(before the crash \x1b[2J\xff)", "return raise(SIGSEGV);"}},
        {'d', "RE", {"stack-overflow", "misbehaves.cpp:"}},
        {'e', "RE", {"called exit(0)"}},
        {'f', "OLE", {"printed more than 1 MB", "xxxx"}},
        {'g', "RE", {"`wordList.empty()' failed.\n", "assert(wordList.empty());"}},
        {'h', "TLE", {"100 ms of CPU time", "before the hang"}, shortTime},
        {'i', "AC", {"3 of 3 cases accepted"}},
        {'l', "RE", {"SIGABRT", "after it had answered"}},
        {'m', "MLE", {"256 MB"}},
        {'n', "MLE", {"std::bad_alloc"}},
        {'o',
         "RE",
         {"second pass only", "out of range", "counter = vector<int>(1)[wordList.size()];"}},
        {'r', "AC", {"peak memory 15"}},
        {'s', "TLE", {"asleep or waiting"}, shortTime},
        {'t', "RE", {"out_of_range", "wordList.at(9)"}},
        {'u', "RE", {"signed integer overflow", "counter = counter + 1;"}},
        {'w', "WA", {"expected 2, got 3", "a → w", "CASES='" + path("cases.json#2'")}}};
    for (const Fault& fault : faults) {
        CAPTURE(fault.letter);
        const Strings cases{oneStepCase('b'), oneStepCase(fault.letter, fault.limits),
                            oneStepCase('z')};
        const Run run =
            judge({misbehaves, "CASES=" + write("cases.json", "[" + joined(cases, ",") + "]")});
        CHECK(run.status == (fault.verdict == "AC" ? 0 : 1));
        CHECK(run.report["verdict"] == fault.verdict);
        CHECK(run.report["cases"][0]["verdict"] == "AC");
        CHECK(run.report["cases"][1]["verdict"] == fault.verdict);
        CHECK(run.report["cases"][2]["verdict"] == "AC");
        for (const std::string& part : fault.explanation) CHECK_SAYS(run.output, part);
        CHECK(run.report["cases"][1]["actual"].is_null() ==
              contains("cdefghmnostu", std::string(1, fault.letter)));
        CHECK_NEVER_SAYS(run.output, "\x1b");
    }
}

TEST_CASE_FIXTURE(Workspace, "state kept between calls fails in the second pass, and is named") {
    const std::string solution =
        write("kept.cpp", solutionThat("static int length = 1; return ++length;"));
    write("cases/1.json", oneStepCase('b'));
    write("cases/2.json", oneStepCase('c'));
    for (const std::string sanitize : {"0", "1"}) {
        const Run run =
            judge({"SOLUTION=" + solution, "CASES=" + path("cases"), "SANITIZE=" + sanitize});
        CHECK(run.report["cases"][0]["verdict"] == "AC");
        CHECK(run.report["cases"][1]["verdict"] == "WA");
        CHECK(run.report["cases"][1]["actual"] == 3);
        CHECK_SAYS(run.output, "passes alone, fails after earlier cases");
        CHECK_SAYS(run.output, "CASES=" + path("cases") + " ");
    }
}

TEST_CASE_FIXTURE(Workspace, "SANITIZE=0 and a compiler without sanitizers both run without them") {
    const std::string cases = "CASES=" + write("overflow.json", oneStepCase('u'));
    CHECK(judge({misbehaves, cases, "SANITIZE=0"}).status == 0);

    const std::string overflows =
        write("a.cpp", solutionThat("volatile int most = 2147483647; most = most + 1; return 2;"));
    const Run run = judge({"SOLUTION=" + overflows, cases,
                           "CXX=" + wrappedCompiler("*-fsanitize*|*c++-header*) exit 1")});
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "has no working sanitizers");
}

TEST_CASE_FIXTURE(Workspace, "the command line's limit beats the case's, which beats the default") {
    const auto verdict = [&](char letter, const std::string& field, const std::string& setting) {
        const std::string cases = "CASES=" + write("case.json", oneStepCase(letter, field));
        return judge({misbehaves, cases, setting}).report["verdict"];
    };
    CHECK(verdict('m', R"(, "memoryLimitMb": 400)", "SANITIZE=0") == "AC");
    CHECK(verdict('r', R"(, "memoryLimitMb": 400)", "MEMORY_LIMIT_MB=100") == "MLE");
    CHECK(verdict('r', R"(, "timeLimitMs": 5000)", "TIME_LIMIT_MS=5") == "TLE");
    CHECK(verdict('r', R"(, "timeLimitMs": 5)", "TIME_LIMIT_MS=5000") == "AC");
}

TEST_CASE_FIXTURE(Workspace, "the report has every case in path order; FAIL_FAST ends it early") {
    write("cases/b/later.json", oneStepCase('e'));
    write("cases/a.json", "[" + oneStepCase('b') + "," + oneStepCase('w') + "]");
    const Json report = judge({misbehaves, "CASES=" + path("cases")}).report;
    CHECK(report["solution"] == "judge/tests/attempts/misbehaves.cpp");
    CHECK(report["verdict"] == "WA");
    CHECK(report["errors"].empty());
    REQUIRE(report["cases"].size() == 3);
    CHECK(report["cases"][1]["name"] == path("cases/a.json#2"));
    CHECK(report["cases"][1]["expected"] == 2);
    CHECK(report["cases"][1]["actual"] == 3);
    CHECK(report["cases"][1]["timeMs"].is_number());
    CHECK(report["cases"][1]["memoryMb"] > 0);
    CHECK(report["cases"][2]["actual"].is_null());

    CHECK(judge({misbehaves, "CASES=" + path("cases"), "FAIL_FAST=1"}).report["cases"].size() == 2);
    const Json one = judge({misbehaves, "CASES=" + path("cases/a.json#2")}).report;
    REQUIRE(one["cases"].size() == 1);
    CHECK(one["cases"][0]["actual"] == 3);
}

TEST_CASE_FIXTURE(Workspace,
                  "of many failures, a small one with something to trace gets the detail") {
    write("cases/a/0.json", "[" + oneStepCase('w') + "," + oneStepCase('e') + "]");
    write("cases/b/1.json",
          R"({"beginWord": "aa", "endWord": "wa", "wordList": ["wa", "wb", "wc"]})");
    write(
        "cases/b/2.json",
        R"({"beginWord": "aaa", "endWord": "waa", "wordList": ["waa", "wba", "wca"], "note": "big"})");
    const std::string output = judge({misbehaves, "CASES=" + path("cases")}).output;
    CHECK_SAYS(output, "1.json: expected 2, got 3\n  input ");
    CHECK_SAYS(output, "  others    2 WA: a 1, b 1\n            1 RE: a 1\n");
    CHECK_NEVER_SAYS(output, "big");
    CHECK_SAYS(judge({misbehaves, "CASES=" + path("cases"), "SHOW_ALL=1"}).output,
               "2.json: expected 2, got 3");
}

TEST_CASE_FIXTURE(Workspace, "a refused file fails the run, and the other files are still judged") {
    write("cases/bad.json", "{");
    write("cases/good.json", oneStepCase('b'));
    const Run run = judge({"CASES=" + path("cases")});
    CHECK(run.status == 2);
    CHECK(run.report["verdict"] == "INVALID");
    CHECK(run.report["cases"][0]["verdict"] == "AC");
    CHECK_SAYS(run.report["errors"][0].get<std::string>(), "bad.json");
}

TEST_CASE_FIXTURE(Workspace, "a bad argument is refused by name") {
    fs::create_directory(path("empty"));
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"TIME_LIMIT_MS=0", "TIME_LIMIT_MS"},   {"MEMORY_LIMIT_MB=lots", "MEMORY_LIMIT_MB"},
        {"SANITIZE=maybe", "SANITIZE"},         {"SOLUTION=nowhere.cpp", "nowhere.cpp"},
        {"SOLUTION=cases", "cases: cannot be"}, {"CASES=nowhere", "nowhere"},
        {"CXX=no-compiler", "no-compiler"},     {"CASES=" + path("empty"), "has no case"}};
    for (const auto& refusal : refusals) {
        const Run run = judge({"CASES=cases/examples", refusal.first});
        CHECK(run.status == 2);
        CHECK(run.report["verdict"] == "INVALID");
        CHECK_SAYS(run.output, refusal.second);
    }
    const std::string file = write("case.json", oneStepCase('b'));
    CHECK(runProgram(productCommand("judge", {"CASES=" + file, "REPORT=" + file})).status == 2);
    CHECK(readText(file) == oneStepCase('b'));
}

TEST_CASE_FIXTURE(Workspace, "the oracle fills in a missing answer and questions a wrong one") {
    const std::string puzzle =
        R"("beginWord": "aaaaaaaaaaa", "endWord": "aaaaaaaaaab", "wordList": ["aaaaaaaaaab"])";
    const Run missing = judge({"CASES=" + write("missing.json", "{" + puzzle + "}")});
    CHECK(missing.status == 0);
    CHECK_SAYS(missing.output, "oracle's answer is used");
    CHECK_SAYS(missing.output, "beyond LeetCode's limits");

    const Run wrong = judge({"CASES=" + write("wrong.json", "{" + puzzle + R"(, "expected": 7})")});
    CHECK(wrong.report["verdict"] == "WA");
    CHECK_SAYS(wrong.output, "looks wrong");
    CHECK_SAYS(wrong.output, "aaaaaaaaaaa → aaaaaaaaaab");
}

TEST_CASE_FIXTURE(Workspace, "Ctrl-C ends the solution and whatever it started") {
    const std::string cases = "CASES=" + write("case.json", oneStepCase('k'));
    Launch launch = launchOf(productCommand("judge", {misbehaves, cases, "TIME_LIMIT_MS=60000"}));
    const std::string lock = fs::absolute(write("lock", ""));
    launch.environment.push_back("LOCK_FILE=" + lock);
    Process judging(launch);
    REQUIRE(comesTrue([&] { return !readText(lock).empty(); }));
    REQUIRE(isLocked(lock));

    kill(judging.pid(), SIGTERM);  // as SIGINT, which a test run in the background would ignore
    const Outcome outcome = judging.finish(generousBudget);
    CHECK(outcome.event == Event::Signalled);
    CHECK_SAYS(outcome.output, "Interrupted");
    CHECK(comesTrue([&] { return !isLocked(lock); }));
}

TEST_CASE_FIXTURE(Workspace, "two runs at once on a new file both succeed") {
    const Strings command =
        productCommand("judge", {"SOLUTION=" + write("new.cpp", solutionThat("return 2;")),
                                 "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
    std::future<Run> other = std::async(std::launch::async, runProgram, command);
    CHECK(runProgram(command).status == 0);
    CHECK(other.get().status == 0);
}

TEST_SUITE_END();
