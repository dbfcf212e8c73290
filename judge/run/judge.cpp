#include "explain/explain.h"
#include "run/run.h"

namespace {

struct Diagnosis {
    Lines remarks;
    Symptom symptom;
};

Diagnosis diagnoseSlowness(const CaseResult& slow, const Source& solution, const Programs& programs,
                           const Limits& limits) {
    constexpr size_t longestShortList = 200;  // even cubic time is quick on these
    const bool isShort = slow.trial->puzzle.wordList.size() <= longestShortList;
    Diagnosis diagnosis{remarksOnOverrun(slow), Symptom::SlowOnLongLists};
    if (slow.verdict == Verdict::MLE) {
        diagnosis.symptom = Symptom::OutOfMemory;
    } else if (slow.failed() && isShort) {
        diagnosis.symptom = Symptom::SlowOnShortList;
    } else {
        append(diagnosis.remarks, remarksOnGrowth(timesOnChains(programs.plain, limits)));
    }
    const Lines stacks = sampleStacks(slow, programs.checked);
    const Lines recursion = remarksOnRecursion(stacks, solution);
    diagnosis.remarks = diagnosis.remarks + recursion + remarksOnSamples(stacks, solution);
    if (!recursion.empty()) diagnosis.symptom = Symptom::Recursion;
    return diagnosis;
}

// Of the failure that is shown or, if there is none, of a slow total.
Diagnosis diagnose(const JudgedSolution& judged, const Programs& programs, const Limits& limits) {
    const CaseResult* const failure =
        judged.smallest ? &judged.smallest->result : failureToExplain(judged.results);
    if (failure == nullptr) {
        if (!judged.isSlowInTotal) return {{}, Symptom::Other};
        return diagnoseSlowness(*Totals(judged.results).slowest, judged.solution, programs, limits);
    }
    if (failure->blamesCase()) return {remarksOnSuspectCase(*failure), Symptom::Other};
    if (failure->overflowedStack) {
        const Lines recursion = remarksOnRecursion({failure->crashReport}, judged.solution);
        return {recursion, recursion.empty() ? Symptom::Other : Symptom::Recursion};
    }
    if (failure->stage == Stage::FirstPass &&
        contains({Verdict::TLE, Verdict::MLE}, failure->verdict)) {
        return diagnoseSlowness(*failure, judged.solution, programs, limits);
    }
    return {remarksOnWrongAnswers(judged.results), symptomOf(*failure)};
}

// Slow is measured against the median, so at least half of the cases keep their second pass, even
// where each call has a large fixed cost.
Results withSlowCasesSkipped(Results first, const Limits& limits) {
    const Results accepted = filter(first, needsSecondPass);
    const bool brokeLimit = countIf(first, std::mem_fn(&CaseResult::brokeLimit)) > 0;
    if (accepted.empty() || (Totals(accepted).totalMs <= limits.timeMs && !brokeLimit)) {
        return first;
    }
    std::vector<double> timesMs;
    for (const CaseResult& result : accepted) timesMs.push_back(result.timeMs);
    constexpr double shareOfLimit = 0.01;
    const double slowMs = 2 * median(timesMs) + shareOfLimit * limits.timeMs;
    for (CaseResult& result : first) {
        result.skipsSecondPass = !result.failed() && result.timeMs > slowMs;
    }
    return first;
}

}  // namespace

JudgedSolution Judge::run(const Source& solution, const Trials& trials) const {
    JudgedSolution judged{solution};
    Programs programs;
    try {
        programs = build(solution);
    } catch (const CompileError& error) {
        judged.compileError = error.what();
        return judged;
    }
    judged.warnings = programs.plain.executable.messages;
    judged.results = bothPasses(programs, trials);
    judged.skipped = trials.size() - judged.results.size();
    const Results answered =
        filter(judged.results, [](const CaseResult& result) { return result.actual.has_value(); });
    judged.isSlowInTotal =
        Totals(answered).totalMs > limits.timeMs && Totals(judged.results).timeOuts == 0;
    judged.remarks = remarksOnSubmitting(programs.plain.extras, judged.results);

    const CaseResult* const failure = failureToExplain(judged.results);
    if (failure != nullptr && detail == Detail::SmallestFailure) {
        judged.smallest = findSmallest(*failure, programs);
    }
    for (CaseResult& result : judged.results) {
        const bool isShown =
            detail == Detail::EveryCase || (&result == failure && !judged.smallest);
        if (isShown) result = withStackTrace(programs.checked, result);
    }
    const Diagnosis diagnosis = diagnose(judged, programs, limits);
    judged.diagnoses = diagnosis.remarks;
    judged.usualCauses = usualCausesOf(diagnosis.symptom, lesson);
    return judged;
}

Results Judge::bothPasses(const Programs& programs, const Trials& trials) const {
    Results first =
        firstPass(programs.plain, trials, stop, watch("each case alone", trials.size()));
    first = withFindings(programs.checked, first, stop);
    if (skipsSlowCases) first = withSlowCasesSkipped(first, limits);
    const size_t due = countIf(first, needsSecondPass);
    if (due == 0) return first;
    const std::string_view pass =
        isSanitized(programs.checked.build) && toolchain.compiler().checks().hasSanitizer()
            ? "together, sanitized"
            : "together, no sanitizers";
    return secondPass(programs.checked, first, stop, watch(pass, due));
}
