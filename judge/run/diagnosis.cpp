#include "run/run.h"

namespace {

bool hasShortList(const CaseResult& result) {
    constexpr size_t longestShortList = 200;  // even cubic time is quick on these
    return result.trial->puzzle.wordList.size() <= longestShortList;
}

Symptom symptomOfOverrun(const CaseResult& slow) {
    if (slow.verdict == Verdict::MLE) return Symptom::OutOfMemory;
    if (slow.verdict == Verdict::OLE) return Symptom::TooMuchOutput;
    return slow.failed() && hasShortList(slow) ? Symptom::SlowOnShortList
                                               : Symptom::SlowOnLongLists;
}

Diagnosis diagnoseOverrun(const CaseResult& slow, const Source& solution, const Programs& programs,
                          const Limits& limits) {
    const Symptom symptom = symptomOfOverrun(slow);
    const Lines growth = symptom == Symptom::SlowOnLongLists
                             ? remarksOnGrowth(timesOnChains(programs.plain, limits))
                             : Lines();
    const Lines stacks = sampleStacks(slow, programs.checked);
    const Lines recursion = remarksOnRecursion(stacks, solution);
    return {growth + recursion + remarksOnStops(stacks, solution, symptom),
            recursion.empty() ? symptom : Symptom::Recursion};
}

}  // namespace

Diagnosis diagnose(const JudgedSolution& judged, const Programs& programs, const Limits& limits) {
    const Source& solution = judged.solution;
    const CaseResult* const failure =
        judged.smallest ? &judged.smallest->result : failureToExplain(judged.results);
    if (failure == nullptr) {
        if (!judged.isSlowInTotal) return {{}, Symptom::Other};
        return diagnoseOverrun(*Totals(judged.results).slowest, solution, programs, limits);
    }
    if (failure->blamesCase()) return {remarksOnSuspectCase(*failure), Symptom::Other};
    if (failure->overflowedStack) {
        const Lines recursion = remarksOnRecursion({failure->crashReport}, solution);
        return {recursion, recursion.empty() ? Symptom::Other : Symptom::Recursion};
    }
    const Symptom symptom = symptomOf(*failure, solution);
    if (!failure->brokeLimit()) {
        return {failure->verdict == Verdict::WA ? remarksOnWrongAnswers(judged.results) : Lines(),
                symptom};
    }
    if (failure->stage == Stage::FirstPass)
        return diagnoseOverrun(*failure, solution, programs, limits);
    if (failure->verdict == Verdict::MLE) return {{}, symptom};  // it may be any earlier call's
    const Lines stack = sampleStackAfter(judged.results, *failure, programs.checked);
    return {remarksOnStops(stack, solution, symptom), symptom};
}
