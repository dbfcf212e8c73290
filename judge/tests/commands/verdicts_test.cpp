#include <fcntl.h>
#include <sys/file.h>

#include <csignal>
#include <future>
#include <thread>

#include "tests/workspace.h"

namespace {

bool isLocked(const std::string& file) {
    const Descriptor descriptor(open(file.c_str(), O_RDONLY));
    return flock(descriptor.number(), LOCK_EX | LOCK_NB) != 0;
}

struct Expectation {
    std::string fault;
    std::string verdict;
    Strings explanation;
    std::string limits{};
};

constexpr const char* shortTime = R"(, "timeLimitMs": 100)";

struct Faults : Workspace {
    void check(const std::vector<Expectation>& expectations) const {
        if (lacksSanitizers()) return;
        for (const Expectation& wanted : expectations) {
            SUBCASE(wanted.fault.c_str()) {
                const Strings cases{oneStepCase('b'), caseThat(wanted.fault, wanted.limits),
                                    oneStepCase('z')};
                const Run run = judge(
                    {misbehaves, "CASES=" + write("cases.json", "[" + join(cases, ",") + "]")});
                CHECK(run.status == (wanted.verdict == "AC" ? 0 : 1));
                CHECK(run.report["verdict"] == wanted.verdict);
                CHECK(run.report["cases"][0]["verdict"] == "AC");
                CHECK(run.report["cases"][1]["verdict"] == wanted.verdict);
                CHECK(run.report["cases"][2]["verdict"] == "AC");
                for (const std::string& part : wanted.explanation) CHECK_SAYS(run.output, part);
                const bool hasAnswered = wanted.verdict == "AC" || wanted.verdict == "WA" ||
                                         says(run.output, "after it had answered");
                CHECK(run.report["cases"][1]["actual"].is_null() == !hasAnswered);
                CHECK_NEVER_SAYS(run.output, "\x1b");
                CHECK_NEVER_SAYS(run.output, "Sanitizer: ILL");
            }
        }
    }
};

}  // namespace

TEST_SUITE_BEGIN("verdicts");

TEST_CASE_FIXTURE(Faults, "each verdict is given and explained, and harms no other case") {
    check({{"floods", "OLE", {"printed more than 1 MB", "xxxx"}},
           {"hangs", "TLE", {"100 ms of CPU time", "before the hang"}, shortTime},
           {"leaks", "AC", {"3 of 3 cases accepted"}},
           {"takesall", "MLE", {"std::bad_alloc"}},
           {"overflows", "RE", {"signed integer overflow", "counter = counter + 1;"}},
           {"errs", "WA", {"expected 2, got 3", "1 arrs | 2 errs", "CASES=found:"}}});
}

TEST_CASE_FIXTURE(Faults, "each other way to fail gets its verdict and explanation too" * slow()) {
    check({{"crashes", "RE", {"SIGSEGV", R"(before the crash \x1b[2J\xff)", "= raise(SIGSEGV);"}},
           {"misreads", "RE", {"SIGBUS (a bad memory access)", "= raise(SIGBUS);"}},
           {"recurses", "RE", {"overflowed its stack", "misbehaves.cpp:"}},
           {"exits", "RE", {"called exit(0)"}},
           {"asserts", "RE", {"Assertion", "assert(wordList.empty());"}},
           {"reads", "AC", {"3 of 3 cases accepted"}},
           {"abortslate", "RE", {"SIGABRT", "after it had answered"}},
           {"hoards", "MLE", {"256 MB"}},
           {"overruns", "RE", {"out of range", "counter = vector<int>(1)[wordList.size()];"}},
           {"grows", "AC", {"peak memory 15"}},
           {"sleeps", "TLE", {"asleep or waiting"}, shortTime},
           {"throws", "RE", {"out_of_range", "wordList.at(9)"}},
           {"workslate",
            "TLE",
            {"150 ms of CPU time after it had answered"},
            R"(, "timeLimitMs": 150)"}});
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
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "SANITIZE=0 and a compiler without sanitizers both run without them" * slow()) {
    const std::string cases = "CASES=" + write("overflow.json", caseThat("overflows"));
    CHECK(judge({misbehaves, cases, "SANITIZE=0"}).status == 0);

    const std::string overflows =
        write("a.cpp", solutionThat("volatile int most = 2147483647; most = most + 1; return 2;"));
    const Run run = judge({"SOLUTION=" + overflows, cases,
                           "CXX=" + wrappedCompiler("*-fsanitize*|*c++-header*) exit 1")});
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "running without AddressSanitizer and UBSan,");
    CHECK_SAYS(splitLines(run.output).back(), "accepted without sanitizers");
}

TEST_CASE_FIXTURE(Workspace, "the limits of a case and of the command line are applied") {
    const auto verdict = [&](const std::string& fault, const std::string& field,
                             const std::string& setting) {
        const std::string cases = "CASES=" + write("case.json", caseThat(fault, field));
        return judge({misbehaves, cases, setting, "SANITIZE=0"}).report["verdict"];
    };
    CHECK(verdict("grows", R"(, "memoryLimitMb": 100)", "FAIL_FAST=0") == "MLE");
    CHECK(verdict("grows", R"(, "memoryLimitMb": 400)", "MEMORY_LIMIT_MB=100") == "MLE");
    CHECK(verdict("works", R"(, "timeLimitMs": 5000)", "TIME_LIMIT_MS=5") == "TLE");
    CHECK(verdict("works", R"(, "timeLimitMs": 5)", "TIME_LIMIT_MS=5000") == "AC");
}

TEST_CASE_FIXTURE(Workspace, "the report has every case in path order") {
    write("cases/b/later.json", caseThat("exits"));
    write("cases/a.json", "[" + oneStepCase('b') + "," + caseThat("errs") + "]");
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
}

TEST_CASE_FIXTURE(Workspace, "FAIL_FAST ends at the first failure") {
    write("cases/a.json",
          "[" + join({oneStepCase('b'), caseThat("errs"), caseThat("exits")}, ",") + "]");
    CHECK(judge({misbehaves, "CASES=" + path("cases"), "FAIL_FAST=1"}).report["cases"].size() == 2);
}

TEST_CASE_FIXTURE(Workspace, "file#2 is the second case of an array") {
    write("cases/a.json", "[" + oneStepCase('b') + "," + caseThat("errs") + "]");
    const Json one = judge({misbehaves, "CASES=" + path("cases/a.json#2")}).report;
    REQUIRE(one["cases"].size() == 1);
    CHECK(one["cases"][0]["actual"] == 3);
}

TEST_CASE_FIXTURE(Workspace,
                  "of many failures, the smallest gets the detail and the rest a count") {
    const std::string ends = R"({"beginWord": "arrs", "endWord": "errs", "wordList": )";
    write("cases/a/1.json", ends + R"(["errs", "ears", "eggs"]})");
    write("cases/a/2.json", ends + R"(["errs", "ears", "eggs", "ends"], "note": "big"})");
    write("cases/b/0.json", "[" + caseThat("errs") + "," + caseThat("exits") + "]");
    const std::string output = judge({misbehaves, "CASES=" + path("cases")}).output;
    CHECK_SAYS(output, "0.json#1: expected 2, got 3\n");
    CHECK_SAYS(output, "\nRE  " + path("cases/b/0.json#2") + ": called exit(0)\n  see why ");
    CHECK_SAYS(output, "0 of 4 cases accepted; 3 WA, 1 RE");
    CHECK_NEVER_SAYS(output, "big");
    CHECK_SAYS(judge({misbehaves, "CASES=" + path("cases"), "SHOW_ALL=1"}).output,
               "2.json: expected 2, got 3");
}

TEST_CASE_FIXTURE(Workspace, "after a failure, only a report runs the other cases together") {
    const Strings cases{caseThat("errs", R"(, "note": "my own\ncredit")"), oneStepCase('b')};
    const Strings settings{misbehaves, "CASES=" + write("a.json", "[" + join(cases, ",") + "]")};
    const std::string output = runProgram(productCommand("judge", settings)).output;
    CHECK_NEVER_SAYS(output, "together");
    CHECK_SAYS(output, "  note      my own\n  input ");
    CHECK_SAYS(output, "1 of 2 cases accepted in the first pass; 1 WA");
    CHECK_SAYS(judge(settings).output, "together");
    CHECK_SAYS(judge(settings).output, "1 of 2 cases accepted; 1 WA");
    CHECK_SAYS(runProgram(productCommand("judge", settings + Strings{rightSolution})).output,
               "misbehaves.cpp 1/2 first pass");
}

TEST_CASE_FIXTURE(Workspace, "a refused file fails the run, and the other files are still judged") {
    write("cases/bad.json", "{");
    write("cases/good.json", oneStepCase('b'));
    const Run run = judge({rightSolution, "CASES=" + path("cases")});
    CHECK(run.status == 2);
    CHECK(run.report["verdict"] == "INVALID");
    CHECK(run.report["cases"][0]["verdict"] == "AC");
    CHECK_SAYS(run.report["errors"][0].get<std::string>(), "bad.json");
}

TEST_CASE_FIXTURE(Workspace, "a bad argument is refused by name") {
    fs::create_directory(path("empty"));
    const std::vector<std::pair<std::string, std::string>> errors{
        {"TIME_LIMIT_MS=0", "TIME_LIMIT_MS"},   {"MEMORY_LIMIT_MB=lots", "MEMORY_LIMIT_MB"},
        {"SANITIZE=maybe", "SANITIZE"},         {"SOLUTION=nowhere.cpp", "nowhere.cpp"},
        {"SOLUTION=cases", "cases: cannot be"}, {"CASES=nowhere", "nowhere"},
        {"CXX=no-compiler", "no-compiler"},     {"CASES=" + path("empty"), "has no case"}};
    for (const auto& error : errors) {
        SUBCASE(error.second.c_str()) {
            const bool namesCases = startsWith(error.first, "CASES");
            const Run run = judge({namesCases ? "CASES=" : hitCog, error.first});
            CHECK(run.status == 2);
            CHECK(run.report["verdict"] == "INVALID");
            CHECK_SAYS(run.output, error.second);
        }
    }
}

TEST_CASE_FIXTURE(Workspace, "a report is not written over the case that is judged") {
    const std::string file = write("case.json", oneStepCase('b'));
    CHECK(runProgram(productCommand("judge", {"CASES=" + file, "REPORT=" + file})).status == 2);
    CHECK(readText(file) == oneStepCase('b'));
}

TEST_CASE_FIXTURE(Workspace, "Ctrl-C ends the solution and whatever it started") {
    const std::string cases = "CASES=" + write("case.json", caseThat("locks"));
    Launch launch = launchOf(productCommand("judge", {misbehaves, cases, "TIME_LIMIT_MS=60000"}));
    const std::string lock = fs::absolute(write("lock", ""));
    launch.environment.push_back("LOCK_FILE=" + lock);
    Process judging(launch);
    REQUIRE(waitUntil([&] { return !readText(lock).empty(); }));
    REQUIRE(isLocked(lock));

    kill(judging.pid(), SIGTERM);  // as SIGINT, which a test run in the background would ignore
    const ChildStatus status = judging.finish(generousQuota);
    CHECK(status.event == Event::Signalled);
    CHECK_SAYS(status.output, "Interrupted");
    CHECK(waitUntil([&] { return !isLocked(lock); }));
}

TEST_CASE_FIXTURE(Workspace,
                  "Ctrl-Z stops the solution with the judge, and costs it no time" * slow()) {
    if (lacks("ps", runProgram({"sh", "-c", "command -v ps"}).status == 0)) return;
    const std::string cases = "CASES=" + write("case.json", caseThat("pauses"));
    Launch launch =
        launchOf(productCommand("judge", {misbehaves, cases, "TIME_LIMIT_MS=1000", "SANITIZE=0"}));
    const std::string idFile = fs::absolute(write("id", ""));
    launch.environment.push_back("ID_FILE=" + idFile);
    Process judging(launch);
    waitForPause(judging);
    const Strings showState{"ps", "-o", "stat=", "-p", readText(idFile)};
    CHECK(waitUntil([&] { return contains(runProgram(showState).output, "T"); }));
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));  // longer than its limit

    fs::remove(idFile);
    kill(judging.pid(), SIGCONT);
    CHECK_SAYS(judging.finish(generousQuota).output, "each case alone         . 1/1");
}

TEST_CASE_FIXTURE(Workspace, "two runs at once on a new file both succeed" * slow()) {
    const Strings command =
        productCommand("judge", {"SOLUTION=" + write("new.cpp", solutionThat("return 2;")),
                                 "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
    std::future<Run> other = std::async(std::launch::async, runProgram, command);
    CHECK(runProgram(command).status == 0);
    CHECK(other.get().status == 0);
}

TEST_CASE_FIXTURE(Workspace,
                  "state kept between calls is caught where every case is slow" * slow()) {
    const std::string cases =
        write("cases.json", "[" + join(Strings(4, caseThat("stale")), ",") + "]");
    const Run run = runProgram(
        productCommand("judge", {misbehaves, "CASES=" + cases, "TIME_LIMIT_MS=300", "SANITIZE=0"}));
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "passes alone, fails after earlier cases");
}

TEST_CASE_FIXTURE(Workspace, "a sanitizer's finding beats its symptom" * slow()) {
    if (lacksSanitizers()) return;
    for (const auto& [fault, symptom] : {std::pair("miscounts", "WA"), {"misjudges", "MLE"}}) {
        const std::string cases = "CASES=" + write("case.json", caseThat(fault));
        CHECK(judge({misbehaves, cases, "SANITIZE=0"}).report["verdict"] == symptom);
        const Run run = judge({misbehaves, cases});
        CHECK(run.report["verdict"] == "RE");
        CHECK_SAYS(run.output, "signed integer overflow");
    }
}

TEST_CASE_FIXTURE(Workspace, "a finding is the same in a folder that is named like one" * slow()) {
    if (lacksSanitizers()) return;
    const std::string overflows = solutionThat("volatile int most = INT_MAX; return most + 1;");
    CHECK(
        judge({"SOLUTION=" + write("stack-overflow/a.cpp", overflows), hitCog}).report["verdict"] ==
        "RE");
}

TEST_CASE_FIXTURE(Workspace,
                  "a float that does not fit its int is a finding, as on LeetCode" * slow()) {
    if (lacksSanitizers()) return;
    const Run run = judge({misbehaves, "CASES=" + write("case.json", caseThat("casts"))});
    CHECK(run.report["verdict"] == "RE");
    CHECK_SAYS(run.output, "outside the range");
}

TEST_SUITE_END();
