#include "run/run.h"

namespace {

Diagnosis diagnoseOverrun(const CaseResult& slow, const Source& solution, const Programs& programs,
                          const Limits& limits) {
    Overrun overrun{slow.verdict, slow.trial->puzzle.wordList.size()};
    const bool isSlowOnLongList =
        !slow.failed() || (slow.verdict == Verdict::TLE && overrun.listedWords > longestShortList);
    const Lines growth =
        isSlowOnLongList ? remarksOnGrowth(timesOnChains(programs.plain, limits)) : Lines();
    const Lines stacks = sampleStacks(slow, programs.checked);
    const Lines recursion = remarksOnRecursion(stacks, solution);
    overrun.recurses = !recursion.empty();
    overrun.copies = std::any_of(stacks.begin(), stacks.end(), [&](const std::string& report) {
        return !parseStack(report, solution).copiedType.empty();
    });
    overrun.costsAsMuchOnOneStep = (isSlowOnLongList || slow.verdict == Verdict::MLE) &&
                                   costsAsMuchOnOneStep(slow, programs.plain);
    return {growth + recursion + remarksOnStops(stacks, solution, slow.verdict),
            possibleCauses(overrun)};
}

Diagnosis diagnoseFullStack(const CaseResult& crash, const Source& solution) {
    const Lines recursion = remarksOnRecursion({crash.crashReport}, solution);
    if (recursion.empty()) return {remarksOnFullStack(crash.crashReport)};
    const size_t listedWords = crash.trial->puzzle.wordList.size();
    return {recursion, possibleCauses({Verdict::RE, listedWords, /*recurses=*/true})};
}

}  // namespace

Diagnosis diagnose(const JudgedSolution& judged, const Programs& programs, const Limits& limits) {
    const Source& solution = judged.solution;
    const CaseResult* const failure =
        judged.smallest ? &judged.smallest->result : failureToExplain(judged.results);
    if (failure == nullptr) {
        if (!judged.isSlowInTotal) return {};
        return diagnoseOverrun(*Totals(judged.results).slowest, solution, programs, limits);
    }
    if (failure->blamesCase()) return {remarksOnSuspectCase(*failure)};
    if (failure->overflowedStack) return diagnoseFullStack(*failure, solution);
    if (failure->verdict == Verdict::WA) return {remarksOnWrongAnswers(judged.results), Lines()};
    if (!failure->brokeLimit()) {
        const bool isExplained = failure->calledExit || namesLine(*failure, solution);
        return isExplained ? Diagnosis() : Diagnosis{{}, Lines()};
    }
    if (failure->stage == Stage::FirstPass) {
        return diagnoseOverrun(*failure, solution, programs, limits);
    }
    if (failure->verdict == Verdict::MLE) return {{}, Lines()};  // it may be any earlier call's
    const Lines stack = sampleStackAfter(judged.results, *failure, programs.checked);
    return {remarksOnStops(stack, solution, failure->verdict), Lines()};
}
