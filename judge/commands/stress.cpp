// stress: finds a failing input, shrinks it and saves it.
#include "commands/commands.h"
#include "formats/formats.h"
#include "generate/generate.h"
#include "run/call_budget.h"

namespace {

constexpr int defaultRounds = 5000;
constexpr size_t callsPerProcess = 500;
constexpr size_t triesInShrinking = 20'000;
constexpr double shrinkingBackstopMs = 90'000;

// Judges inputs just as judge would, so that a saved case fails there too. A failure is the failed
// case, after the earlier calls that it needs in order to fail. It is empty if there is none.
struct StressTester {
    Judge judge;
    Programs programs;
    LimitOverrides limits;

    Results failureIn(const Calls& calls, Stage lastStage) const {
        Cases cases;
        for (const Puzzle& puzzle : calls) cases.push_back({puzzle});
        const Trials trials = makeTrials(cases, limits);
        Results results = lastStage == Stage::FirstPass
                              ? firstPass(programs.plain, trials, judge.stop)
                              : judge.runTogether(programs, judge.runAlone(programs, trials));
        const CaseResult* const failure = firstFailure(results);
        if (failure == nullptr) return {};
        return failure->stage == Stage::AfterEarlierCases ? results : Results{*failure};
    }

    Results failureLike(const CaseResult& original, const Calls& calls) const {
        const Results found = failureIn(calls, original.stage);
        const bool same = found.size() == calls.size() &&
                          found.back().verdict == original.verdict &&
                          found.back().stage == original.stage;
        return same ? found : Results();
    }

    Calls shrinkCalls(const Results& failure) const {
        Calls calls;
        for (const CaseResult& result : failure) calls.push_back(result.trial->puzzle);
        CallBudget budget(triesInShrinking, shrinkingBackstopMs);
        const auto stillFails = [&](const Calls& smaller) {
            budget.spend();
            return !failureLike(failure.back(), smaller).empty();
        };
        const Shrunk shrunk = shrink(calls, stillFails, [&] { return budget.hasMore(); });
        if (!shrunk.isComplete)
            warn("a smaller input may fail too; the search for one took too long");
        return shrunk.calls;
    }
};

Results searchForFailure(const StressTester& tester, int seed, size_t rounds) {
    Random random(static_cast<uint64_t>(seed));
    Progress progress("random inputs", rounds);
    for (size_t done = 0; done < rounds; done += callsPerProcess) {
        Calls calls(std::min(callsPerProcess, rounds - done));
        for (Puzzle& puzzle : calls) puzzle = randomPuzzle(random);
        Results failure = tester.failureIn(calls, Stage::SecondPass);
        for (const Puzzle& puzzle : calls) {
            const bool failed = !failure.empty() && puzzle == failure.back().trial->puzzle;
            progress.step(failed ? failure.back() : CaseResult());
            if (failed) return failure;
        }
    }
    return {};
}

Results shrinkFailure(const StressTester& tester, const Results& failure) {
    constexpr int quickLimitMs = 50;
    const CaseResult& result = failure.back();
    Results smaller;
    // Each step of a time-out costs the whole limit. An endless loop shows under a short limit too.
    if (result.verdict == Verdict::TLE) {
        StressTester quick = tester;
        quick.limits.timeMs = std::min(tester.limits.timeMs.value_or(quickLimitMs), quickLimitMs);
        smaller = tester.failureLike(result, quick.shrinkCalls(failure));
    }
    if (smaller.empty()) smaller = tester.failureLike(result, tester.shrinkCalls(failure));
    return smaller.empty() ? failure : smaller;  // a solution need not fail the same way twice
}

std::string sizeOf(const Results& failure) {
    const Puzzle& last = failure.back().trial->puzzle;
    return pluralize(last.wordList.size(), "word") + " of " +
           pluralize(last.wordLength(), "letter") +
           (failure.size() > 1 ? " after " + pluralize(failure.size() - 1, "earlier call") : "");
}

Cases casesToSave(const Results& failure, int seed) {
    Cases cases;
    for (const CaseResult& result : failure) {
        cases.push_back(result.trial->withOracleAnswer());
        cases.back().note = "An earlier call that the last case needs in order to fail";
    }
    cases.back().name = sizeOf(failure);
    cases.back().note = "Found by stress with seed " + std::to_string(seed);
    return cases;
}

}  // namespace

Exit runStress(const Settings& settings) {
    constexpr unsigned shortSeeds = 1'000'000;
    const int seed = settings.seed.value_or(static_cast<int>(std::random_device()() % shortSeeds));
    const auto rounds = static_cast<size_t>(settings.rounds.value_or(defaultRounds));
    JudgedSolution judged{onlySolution(settings)};
    printHeading("Stressing", judged.solution,
                 "for " + pluralize(rounds, "round") + settings.withCompiler() + ", from " +
                     settings.spelling.assignment("SEED", std::to_string(seed)));

    StressTester tester{makeJudge(settings), {}, settings.limits};
    tester.judge.stop = Stop::AtFirstFailure;
    tester.judge.detail = Detail::EveryCase;  // it shrinks the failure itself
    try {
        tester.programs = tester.judge.build(judged.solution);
    } catch (const CompileError& error) {
        return finishWithCompileError(judged.solution, error.what(),
                                      tester.judge.toolchain.compiler(), settings);
    }
    const Results found = searchForFailure(tester, seed, rounds);
    if (found.empty()) {
        judged.missingSanitizers = tester.judge.missingSanitizers();
        print(Verdict::AC, "agrees with the oracle on " + pluralize(rounds, "random input") +
                               describeMissingSanitizers(judged));
        return Exit::Success;
    }
    print("Shrinking a failure on " + sizeOf(found));
    judged.results = shrinkFailure(tester, found);
    const Cases cases = casesToSave(judged.results, seed);
    const Case last{cases.back().puzzle, sizeOf(judged.results)};
    judged.results.back().trial = std::make_shared<Trial>(last, settings.limits);
    judged = withExplanation(tester.judge.withCauses(judged, tester.programs, {}), lessonPath());
    print();
    print(describeFailure(judged, judged.results.back()));
    print();
    print(describeTestcase(cases));

    const NewCaseFile file{"stress-" + fileStem(cases.back().puzzle), formatCaseFile(cases)};
    const auto held = deferSignals();  // or Ctrl-C could leave a draft behind
    const std::string saved = NewCaseFiles(settings.folderForNewCases()).save(file);
    print("\nSaved " + saved + ". Judge it with:");
    print(commandField("", nextCommand(settings, "judge", {{"CASES", saved}})));
    return Exit::SolutionAtFault;
}
