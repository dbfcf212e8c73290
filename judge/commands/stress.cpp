// make stress
#include <chrono>

#include "cases/store.h"
#include "commands/commands.h"
#include "commands/explain.h"
#include "commands/settings.h"
#include "commands/terminal.h"
#include "problem/random_puzzle.h"
#include "problem/shrink.h"
#include "runner/passes.h"
#include "support/text.h"

namespace {

constexpr int defaultRounds = 5000;
constexpr size_t callsPerProcess = 500;
constexpr std::chrono::seconds shrinkingTime{90};

struct Failure {
    Calls calls;  // more than one only where the last fails because of the others
    Result result;
};

// Judges inputs just as make judge would, so that a saved case fails there too.
struct Examiner {
    Programs programs;
    Limits limits;

    std::optional<Failure> firstFailure(const Calls& calls, bool bothPasses,
                                        const Listener& listener = {}) const {
        std::vector<Trial> trials;
        for (const Puzzle& puzzle : calls) {
            trials.push_back({&puzzle, oracleAnswer(puzzle), limits});
        }
        Results results = firstPass(programs, trials, /*failFast=*/true);
        if (bothPasses) secondPass(programs, trials, results, /*failFast=*/true, listener);
        const Result& last = results.back();
        if (!last.failed()) return std::nullopt;
        if (listener && last.stage == Stage::FirstPass) listener(last);
        const auto end = calls.begin() + static_cast<std::ptrdiff_t>(results.size());
        return Failure{{last.stage == Stage::AfterEarlierCases ? calls.begin() : end - 1, end},
                       last};
    }

    std::optional<Failure> failureLike(const Result& original, const Calls& calls) const {
        std::optional<Failure> found = firstFailure(calls, original.stage != Stage::FirstPass);
        const bool same = found && found->calls.size() == calls.size() &&
                          found->result.verdict == original.verdict &&
                          found->result.stage == original.stage;
        return same ? found : std::nullopt;
    }
};

std::optional<Failure> searchForFailure(const Examiner& examiner, int seed, size_t rounds) {
    Random random(static_cast<uint64_t>(seed));
    Progress progress("random inputs", rounds);
    for (size_t done = 0; done < rounds; done += callsPerProcess) {
        Calls calls(std::min(callsPerProcess, rounds - done));
        for (Puzzle& puzzle : calls) puzzle = randomPuzzle(random);
        const auto step = [&](const Result& result) { progress.step(result.failed()); };
        if (auto failure = examiner.firstFailure(calls, true, step)) return failure;
    }
    return std::nullopt;
}

Failure shrunkUnder(const Examiner& examiner, Failure failure) {
    struct OutOfTime {};
    const auto deadline = std::chrono::steady_clock::now() + shrinkingTime;
    try {
        shrink(failure.calls, [&](const Calls& calls) {
            if (std::chrono::steady_clock::now() > deadline) throw OutOfTime();
            const std::optional<Failure> smaller = examiner.failureLike(failure.result, calls);
            if (smaller) failure = *smaller;
            return smaller.has_value();
        });
    } catch (const OutOfTime&) {
        warn("shrinking stopped after " + counted(shrinkingTime.count(), "second") +
             "; a smaller input may exist");
    }
    return failure;
}

// Each step of a time-out costs the whole limit. An endless loop shows under a short limit too.
Failure shrunk(const Examiner& examiner, const Failure& failure) {
    if (failure.result.verdict == Verdict::TLE) {
        Examiner hasty = examiner;
        hasty.limits.timeMs = std::min(examiner.limits.timeMs, 50.0);
        const Calls calls = shrunkUnder(hasty, failure).calls;
        if (const auto confirmed = examiner.failureLike(failure.result, calls)) return *confirmed;
    }
    return shrunkUnder(examiner, failure);
}

std::string sizeOf(const Calls& calls) {
    const Puzzle& last = calls.back();
    return counted(last.wordList.size(), "word") + " of " + counted(last.wordLength(), "letter") +
           (calls.size() > 1 ? " after " + counted(calls.size() - 1, "earlier call") : "");
}

void sayTestcase(const Calls& calls) {
    say("For LeetCode's Testcase box:");
    for (const Puzzle& puzzle : calls) {
        say('"' + puzzle.beginWord + '"');
        say('"' + puzzle.endWord + '"');
        say("[\"" + joined(puzzle.wordList, "\",\"") + "\"]");
    }
}

}  // namespace

Verdict runStress(const Options& options) {
    const Settings settings(options);
    const int seed =
        options.number("SEED", 0).value_or(static_cast<int>(std::random_device()() % 1'000'000));
    const auto rounds = static_cast<size_t>(options.number("ROUNDS", 1).value_or(defaultRounds));
    const Source solution = readSolution(options.solution());
    say("Stressing " + solution.path + " for " + counted(rounds, "round") +
        " with SEED=" + std::to_string(seed));

    const Examiner examiner{settings.build(solution), settings.limitsFor({})};
    const std::optional<Failure> found = searchForFailure(examiner, seed, rounds);
    if (!found) {
        say(Verdict::AC, "agrees with the oracle on " + counted(rounds, "random input"));
        return Verdict::AC;
    }
    say("Shrinking a failure on " + sizeOf(found->calls));
    auto [calls, result] = shrunk(examiner, *found);

    std::vector<Case> cases;
    for (const Puzzle& puzzle : calls) {
        const std::string note = &puzzle == &calls.back()
                                     ? "Found by make stress with SEED=" + std::to_string(seed)
                                     : "An earlier call that the last case needs in order to fail";
        cases.push_back({sizeOf(calls), note, puzzle, oracleAnswer(puzzle), {}, {}});
    }
    const int expected = oracleAnswer(calls.back());
    addCrashReport(examiner.programs, {&calls.back(), expected, examiner.limits}, result);
    say();
    explainFailure(cases.back(), expected, result, solution);
    say();
    sayTestcase(calls);
    say();
    const fs::path saved =
        saveNewCaseFile(cases, options.folderForNewCases(), "stress-" + fileStem(calls.back()));
    say("Saved " + saved.string() + ". Judge it with:");
    say("    " + options.judgeCommand(saved.string()));
    return result.verdict;
}
