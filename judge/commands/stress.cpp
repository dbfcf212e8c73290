// stress: finds a failing input, shrinks it and saves it.
#include <chrono>

#include "commands/commands.h"
#include "generate/puzzles.h"
#include "run/passes.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/text.h"

namespace {

constexpr int defaultRounds = 5000;
constexpr size_t callsPerProcess = 500;
constexpr std::chrono::seconds shrinkingTime{90};

// Judges inputs just as judge would, so that a saved case fails there too. A failure is the failed
// case, after the earlier calls that it needs in order to fail. It is empty if there is none.
struct Examiner {
    Programs programs;
    GivenLimits limits;

    Cases firstFailure(const Calls& calls, Stage lastStage, const Listener& listener = {}) const {
        Cases cases;
        for (const Puzzle& puzzle : calls) cases.emplace_back(Case{puzzle}).prepare(limits);
        firstPass(programs, cases, Stop::AtFirstFailure);
        if (lastStage != Stage::FirstPass) {
            secondPass(programs, cases, Stop::AtFirstFailure, listener);
        }
        while (!cases.empty() && !cases.back().failed()) cases.pop_back();
        if (cases.empty()) return {};
        const Result& result = *cases.back().result;
        if (listener && result.stage == Stage::FirstPass) listener(result);
        return result.stage == Stage::AfterEarlierCases ? cases : Cases{cases.back()};
    }

    Cases failureLike(const Result& original, const Calls& calls) const {
        const Cases found = firstFailure(calls, original.stage);
        const bool same = found.size() == calls.size() &&
                          found.back().result->verdict == original.verdict &&
                          found.back().result->stage == original.stage;
        return same ? found : Cases();
    }

    Calls shrunkCalls(const Cases& failure) const {
        const auto deadline = std::chrono::steady_clock::now() + shrinkingTime;
        const auto hasTime = [&] { return std::chrono::steady_clock::now() < deadline; };
        Calls calls;
        for (const Case& entry : failure) calls.push_back(entry.puzzle);
        calls = shrink(calls, [&](const Calls& smaller) {
            return hasTime() && !failureLike(*failure.back().result, smaller).empty();
        });
        if (!hasTime()) {
            warn("shrinking stopped after " + counted(shrinkingTime.count(), "second") +
                 "; a smaller input may exist");
        }
        return calls;
    }
};

Cases searchForFailure(const Examiner& examiner, int seed, size_t rounds) {
    Random random(static_cast<uint64_t>(seed));
    Progress progress("random inputs", rounds);
    const Listener listener = [&](const Result& result) { progress.step(result); };
    Cases failure;
    for (size_t done = 0; done < rounds && failure.empty(); done += callsPerProcess) {
        Calls calls(std::min(callsPerProcess, rounds - done));
        for (Puzzle& puzzle : calls) puzzle = randomPuzzle(random);
        failure = examiner.firstFailure(calls, Stage::SecondPass, listener);
    }
    return failure;
}

Cases shrunk(const Examiner& examiner, const Cases& failure) {
    const Result& result = *failure.back().result;
    Cases smaller;
    // Each step of a time-out costs the whole limit. An endless loop shows under a short limit too.
    if (result.verdict == Verdict::TLE) {
        Examiner hasty = examiner;
        hasty.limits.timeMs = std::min(examiner.limits.timeMs.value_or(50), 50);
        smaller = examiner.failureLike(result, hasty.shrunkCalls(failure));
    }
    if (smaller.empty()) smaller = examiner.failureLike(result, examiner.shrunkCalls(failure));
    return smaller.empty() ? failure : smaller;  // a solution need not fail the same way twice
}

std::string sizeOf(const Cases& failure) {
    const Puzzle& last = failure.back().puzzle;
    return counted(last.wordList.size(), "word") + " of " + counted(last.wordLength(), "letter") +
           (failure.size() > 1 ? " after " + counted(failure.size() - 1, "earlier call") : "");
}

}  // namespace

Exit runStress(const Options& options) {
    options.refuseBadValues();
    const int seed =
        options.number("SEED", 0).value_or(static_cast<int>(std::random_device()() % 1'000'000));
    const auto rounds = static_cast<size_t>(options.number("ROUNDS", 1).value_or(defaultRounds));
    Judgement judgement{onlySolution(options)};
    sayHeading("Stressing", judgement.solution,
               "for " + counted(rounds, "round") + " with " +
                   options.assignment("SEED", std::to_string(seed)));

    const Toolchain toolchain(places(), options.compiler());
    const auto programs = buildInto(judgement, toolchain, secondPassBuild(toolchain, options));
    if (!programs) return explainFailedBuild(judgement, options);
    const Examiner examiner{*programs, options.limits()};
    Cases failure = searchForFailure(examiner, seed, rounds);
    if (failure.empty()) {
        say(Verdict::AC, "agrees with the oracle on " + counted(rounds, "random input"));
        return Exit::Success;
    }
    say("Shrinking a failure on " + sizeOf(failure));
    failure = shrunk(examiner, failure);
    for (Case& entry : failure) {
        entry.expected = entry.oracle;
        entry.note = "An earlier call that the last case needs in order to fail";
    }
    Case& failed = failure.back();
    failed.name = sizeOf(failure);
    failed.note = "Found by stress with seed " + std::to_string(seed);
    addCrashReport(examiner.programs, failed);

    say();
    say(describeFailure(failed, judgement, explore(failed.puzzle)));
    say();
    sayTestcase(failure);
    say();
    const fs::path saved = NewCaseFiles(options.folderForNewCases())
                               .save(failure, "stress-" + fileStem(failed.puzzle));
    say("Saved " + saved.string() + ". Judge it with:");
    say("    " + options.commandLine("judge", {{"CASES", saved}}));
    return Exit::SolutionAtFault;
}
