// What the manual says of limits and of the two passes. Shell scripts stand in for compiled
// solutions.
#include <thread>

#include "generate/generate.h"
#include "run/call_budget.h"
#include "run/run.h"
#include "run/session.h"
#include "tests/workspace.h"

namespace {

constexpr const char* hangs = "while :; do :; done";

// A case whose answer is 2, with that many words in its list.
SharedTrial trialOf(size_t words, int timeLimitMs = 2000) {
    const Words list = takeFirst(allMatching("***", allLetters), words);
    return std::make_shared<Trial>(Case{{"aaz", "aaa", list}}, LimitOverrides{timeLimitMs, {}});
}

std::string verdictsOf(const Results& results) {
    Lines codes;
    for (const CaseResult& result : results) codes.push_back(codeOf(result.verdict));
    return join(codes, " ");
}

struct Scripted : Workspace {
    // For each call it runs the commands, and then replies with $answer and a time of $ns.
    Program programThat(const std::string& commands, Build build = Build::Plain) const {
        const std::string script =
            "calls=0 answer=2 ns=1000000\n"
            "while read letters words <&3; do\n"
            "dd bs=1 count=$((letters * (words + 2))) <&3 >/dev/null 2>&1\n"
            "calls=$((calls + 1))\n" +
            commands + "\necho $answer $ns $ns 0 >&3\ndone";
        return {{fs::absolute(writeScript(hashText(commands), script))}, build};
    }

    CaseResult callOnce(const std::string& commands, Build build = Build::Plain) const {
        return Session(programThat(commands, build)).lastCall(trialOf(1), {});
    }

    Results bothPasses(const std::string& plain, const std::string& sanitized,
                       const Trials& trials) const {
        const Judge judge{Toolchain(compilerOfClone())};
        const Programs programs{programThat(plain), programThat(sanitized, Build::Sanitized)};
        return judge.runTogether(programs, judge.runAlone(programs, trials));
    }
};

}  // namespace

TEST_SUITE_BEGIN("passes");

TEST_CASE("the default limits are 2,000 ms and 256 MB") {
    const Trial trial(Case{{"a", "b", {"b"}}});
    CHECK(trial.limits.timeMs == 2000);
    CHECK(trial.limits.memoryMb == 256);
}

TEST_CASE("a limit on the command line beats the case's own, which beats the default") {
    const Case entry{{"a", "b", {"b"}}, "", "", std::nullopt, {30, 40}};
    CHECK(Trial(entry).limits.timeMs == 30);
    CHECK(Trial(entry).limits.memoryMb == 40);
    CHECK(Trial(entry, {50, 60}).limits.timeMs == 50);
    CHECK(Trial(entry, {50, 60}).limits.memoryMb == 60);
}

TEST_CASE(
    "with sanitizers, a list of any length gets ten times the limit, and more if it is slow") {
    for (const size_t words : {1U, 5000U}) {
        CaseResult alone{trialOf(words)};
        CHECK(limitsTogether(alone).timeMs == 21'000);
        alone.timeMs = 600;
        CHECK(limitsTogether(alone).timeMs == 81'000);
        CHECK(limitsTogether(alone).memoryMb == 1280);
    }
}

TEST_CASE_FIXTURE(Scripted, "a case may print 1 MB, and no more") {
    CHECK(callOnce("head -c 1048576 /dev/zero").verdict == Verdict::AC);
    CHECK(callOnce("head -c 1048577 /dev/zero").verdict == Verdict::OLE);
}

TEST_CASE_FIXTURE(Scripted, "each case in one process may print its own 1 MB") {
    const std::string prints = "head -c 600000 /dev/zero";
    CHECK(verdictsOf(bothPasses(prints, prints, Trials(3, trialOf(1)))) == "AC AC AC");
}

TEST_CASE_FIXTURE(Scripted, "the stack is 64 MB, and 256 MB with sanitizers") {
    if (lacks("a stack of 256 MB", stackLimitMb() >= 256)) return;
    const std::string answersStack = "answer=$(($(ulimit -s) / 1024))";
    CHECK(callOnce(answersStack).actual == 64);
    CHECK(callOnce(answersStack, Build::Sanitized).actual == 256);
}

TEST_CASE_FIXTURE(Scripted, "a case's time is the call's own, and with no answer the time used") {
    CHECK(callOnce("sleep 0.05").timeMs == 1);
    const CaseResult stopped = Session(programThat(hangs)).lastCall(trialOf(1), {30, 256});
    CHECK(stopped.verdict == Verdict::TLE);
    CHECK(stopped.timeMs >= 30);
}

TEST_CASE_FIXTURE(Scripted, "sleep counts as time, once it has passed half a second") {
    const auto verdictAfter = [&](const std::string& sleep) {
        return Session(programThat(sleep)).lastCall(trialOf(1), {100, 256}).verdict;
    };
    CHECK(verdictAfter("sleep 0.2") == Verdict::AC);
    CHECK(verdictAfter("sleep 3") == Verdict::TLE);
}

TEST_CASE_FIXTURE(Scripted, "time and memory are those of the first pass") {
    const Results results = bothPasses(":", "ns=7000000; big=$(printf %9000000s)", {trialOf(1)});
    CHECK(results.at(0).timeMs == 1);
    CHECK(results.at(0).memoryMb < 9);
}

TEST_CASE_FIXTURE(Scripted,
                  "a case's lower memory limit does not count against an earlier case's peak") {
    const Program program = programThat("[ $words = 1 ] || big=$(printf %9000000s)");
    Session session(program);
    CHECK(session.call(trialOf(2), {2000, 256}).verdict == Verdict::AC);
    CHECK(session.lastCall(trialOf(1), {2000, 8}).verdict == Verdict::AC);
    CHECK(session.call(trialOf(2), {2000, 8}).verdict == Verdict::MLE);  // in a new process
}

TEST_CASE_FIXTURE(Scripted, "small cases run first, and three broken limits end the run") {
    const Trials trials{trialOf(50), trialOf(40), trialOf(30), trialOf(20), trialOf(10)};
    const Program floods = programThat("[ $words = 10 ] || head -c 2000000 /dev/zero");
    CHECK(verdictsOf(firstPass(floods, trials, Stop::WhenHopeless)) == "OLE OLE OLE AC");
    CHECK(verdictsOf(firstPass(floods, trials, Stop::Never)) == "OLE OLE OLE OLE AC");
    CHECK(verdictsOf(firstPass(floods, trials, Stop::AtFirstFailure)) == "OLE");
}

TEST_CASE_FIXTURE(Scripted, "one hang on at most six words ends the run") {
    const Program program = programThat(hangs);
    CHECK(verdictsOf(firstPass(program, Trials(2, trialOf(6, 20)), Stop::WhenHopeless)) == "TLE");
    CHECK(verdictsOf(firstPass(program, Trials(2, trialOf(7, 20)), Stop::WhenHopeless)) ==
          "TLE TLE");
}

TEST_CASE_FIXTURE(Scripted, "three failures in the second pass end the run") {
    CHECK(verdictsOf(bothPasses(":", "answer=3", Trials(5, trialOf(1)))) == "WA WA WA");
}

TEST_CASE_FIXTURE(Scripted, "a long list that is slow is still checked by the sanitizers") {
    const std::string lateFinding =
        "sleep 1; echo 'a.cpp:1: runtime error: x' >&2; exit " + std::to_string(sanitizerExitCode);
    CHECK(verdictsOf(bothPasses("ns=900000000", lateFinding, {trialOf(300)})) == "RE");
}

TEST_CASE_FIXTURE(Scripted, "a finding makes an RE of a WA only if that case gives it alone") {
    const std::string finding =
        "{ echo 'a.cpp:1: runtime error: x' >&2; exit " + std::to_string(sanitizerExitCode) + "; }";
    const Trials trials =
        Trials(4, trialOf(1)) + Trials{trialOf(2)};  // more than there are processes
    const auto verdictsIf = [&](const std::string& condition) {
        return verdictsOf(bothPasses("answer=3", "[ " + condition + " ] && " + finding, trials));
    };
    CHECK(verdictsIf("$calls = 2") == "WA WA WA WA WA");
    CHECK(verdictsIf("$words = 2") == "WA WA WA WA RE");
}

TEST_CASE_FIXTURE(Scripted, "a hang that only the sanitizers show is a TLE, and says so") {
    const Results results = bothPasses(":", hangs, {trialOf(300, 20)});
    CHECK(verdictsOf(results) == "TLE");
    CHECK(endsWith(results.at(0).reason(), "CPU time with sanitizers, as LeetCode runs it"));
}

TEST_CASE_FIXTURE(Scripted, "a finding is not lost as a time-out while its lines are named") {
    const std::string slowReport =
        "echo 'a.cpp:1: runtime error: x' >&2; sleep 1; exit " + std::to_string(sanitizerExitCode);
    Session session(programThat(slowReport, Build::Sanitized));
    CHECK(session.lastCall(trialOf(1), {100, 256}).verdict == Verdict::RE);
}

TEST_CASE_FIXTURE(Scripted, "prints that look like a finding stay prints") {
    const CaseResult result =
        callOnce("echo 'a.cpp:1: runtime error: x' >&2; exit 1", Build::Sanitized);
    CHECK(result.cause == "called exit(1)");
    CHECK_SAYS(result.prints, "runtime error");
}

TEST_CASE("waiting, as on a busy machine, uses up no budget") {
    const CallBudget budget(1, 100);
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    CHECK(budget.hasMore());
}

TEST_CASE("a budget ends with its calls, or with its CPU time") {
    CallBudget budget(1, 1e9);
    CHECK(budget.hasMore());
    budget.spend();
    CHECK_FALSE(budget.hasMore());
    CHECK_FALSE(CallBudget(1, 0).hasMore());
}

TEST_CASE_FIXTURE(Scripted, "bench does not charge the first case for the start-up") {
    const Program slowAtFirst = programThat("[ $calls = 1 ] && ns=9000000 || ns=1000000");
    const auto timings = runBenchmark({slowAtFirst}, {trialOf(1)}, [](const CaseResult&) {});
    CHECK(timings.at(0).results.at(0).timeMs == 1);
}

TEST_SUITE_END();
