#include "mistakes/mistakes.h"
#include "run/reruns.h"
#include "run/run.h"

namespace {

// Finds the line of a crash, and the build that shows it. If the usual sanitized build cannot, one
// that also checks iterators is tried. That one takes seconds to compile.
std::pair<CaseResult, Program> traceCrash(const CaseResult& crash, const Toolchain& toolchain,
                                          const Program& program) {
    const CaseResult usual = withStackTrace(program, crash);
    const bool isKnown = usual.crash.namesLine() || usual.calledExit || usual.overflowedStack;
    if (isKnown || !isSanitized(program.build)) return {usual, program};
    try {
        const Program strict = toolchain.build(program.solution, Build::CheckedIterators);
        const CaseResult traced = withStackTrace(strict, usual);
        if (traced.crash.namesLine()) return {traced, strict};
    } catch (const std::runtime_error&) {
        // The verdict stands without it.
    }
    return {usual, program};
}

Mistakes findMistakes(const CaseResult& failure, const Results& alone, const Program& plain) {
    if (failure.verdict != Verdict::WA || failure.blamesCase()) return {};
    if (failure.stage == Stage::AfterEarlierCases) return {keepingData()};
    return recogniseMistakes(alone, runTinyPuzzles(plain, failure));
}

}  // namespace

std::string Judge::missingSanitizers() const {
    if (!isSanitized(secondBuild) || !toolchain.compiler().sanitizerSupport().hasSanitizer()) {
        return "sanitizers";
    }
    return toolchain.compiler().sanitizerSupport().hasAsan() ? "" : "AddressSanitizer";
}

JudgedSolution Judge::run(const Source& solution, const Trials& trials) const {
    JudgedSolution judged{solution};
    Programs programs;
    try {
        programs = build(solution);
    } catch (const CompileError& error) {
        judged.compileError = error.what();
        return judged;
    }
    const Results alone = runAlone(programs, trials);
    const Totals totals(alone);
    const bool hasFailed = !totals.failures.empty();
    const double totalLimitMs = std::max(limits.timeMs, Limits().timeMs);
    const bool isSlow = !hasFailed && totals.totalMs > totalLimitMs;
    if (isSlow) onSlowTotal(totals.totalMs, totalLimitMs);
    judged.isFirstPassOnly = hasFailed && !runsTogetherAfterFailure && totals.accepted > 0;
    judged.results = runTogether(programs, alone);
    judged.missingSanitizers = missingSanitizers();
    judged.notRun = trials.size() - alone.size();
    judged.notRunTogether = alone.size() - judged.results.size();
    judged.isSlowInTotal = isSlow && firstFailure(judged.results) == nullptr;
    judged.extras = programs.plain.extras;
    return withCauses(std::move(judged), programs, alone);
}

JudgedSolution Judge::withCauses(JudgedSolution judged, Programs programs,
                                 const Results& alone) const {
    judged.warnings = programs.plain.executable.messages;
    const CaseResult* const failure = failureToExplain(judged.results);
    for (CaseResult& result : judged.results) {
        if (&result == failure && result.verdict == Verdict::RE) {
            std::tie(result, programs.forSecondPass) =
                traceCrash(result, toolchain, programs.forSecondPass);
        } else if (detail == Detail::EveryCase) {
            result = withStackTrace(programs.forSecondPass, result);
        }
    }
    if (failure != nullptr && detail == Detail::SmallestFailure) {
        judged.smallest = findSmallest(*failure, programs);
    }
    judged.evidence = gatherEvidence(judged, programs, limits);
    if (failure != nullptr)
        judged.mistakes = findMistakes(*judged.chiefFault(), alone, programs.plain);
    return judged;
}

Results Judge::runAlone(const Programs& programs, const Trials& trials) const {
    const Results results =
        firstPass(programs.plain, trials, stop, watch("each case alone", trials.size()));
    return withFindings(programs.forSecondPass, results);
}

Results Judge::runTogether(const Programs& programs, const Results& alone) const {
    const auto runWith = [&](const Program& program, const Results& earlier) {
        const size_t due = Totals(earlier).accepted;
        if (due == 0 || (firstFailure(earlier) != nullptr && !runsTogetherAfterFailure))
            return earlier;
        const bool sanitizes =
            isSanitized(program.build) && toolchain.compiler().sanitizerSupport().hasSanitizer();
        return secondPass(
            program, earlier, stop,
            watch(sanitizes ? "together, sanitized" : "together, no sanitizers", due));
    };
    const Results together = runWith(programs.forSecondPass, alone);
    // A case for which the sanitizers had too little stack may still fail after earlier ones.
    return Totals(together).casesWithoutSanitizers == 0 ? together
                                                        : runWith(programs.plain, together);
}
