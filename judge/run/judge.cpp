#include "run/judge.h"

#include "diagnose/failure_patterns.h"
#include "diagnose/slowness.h"
#include "diagnose/telling_failure.h"
#include "run/probes.h"
#include "support/numbers.h"

namespace {

Lines diagnoseSlowness(const JudgedSolution& judged, const Programs& programs,
                       const Limits& limits) {
    const CaseResult* const slow = slowCaseToExplain(judged);
    if (slow == nullptr) return {};
    const bool mayGrowTooFast = slow->verdict == Verdict::AC ||
                                (slow->verdict == Verdict::TLE && isLargeList(slow->trial->puzzle));
    const Lines kind = mayGrowTooFast ? remarksOnGrowth(timesOnChains(programs.plain, limits))
                                      : remarksOnRunaway(*slow, judged.results);
    return kind + remarksOnStops(stopsDuring(*slow, programs.checked), judged.solution);
}

// Slow is measured against the median, so at least half of the cases keep their second pass, even
// where each call has a large fixed cost.
Results withSlowCasesSpared(Results first, const Limits& limits) {
    const Results accepted = those(first, isDueForSecondPass);
    if (Tally(accepted).totalMs <= limits.timeMs) return first;
    std::vector<double> timesMs;
    for (const CaseResult& result : accepted) timesMs.push_back(result.timeMs);
    constexpr double shareOfLimit = 0.01;
    const double slowMs = 2 * median(timesMs) + shareOfLimit * limits.timeMs;
    for (CaseResult& result : first) result.isSpared = !result.failed() && result.timeMs > slowMs;
    return first;
}

}  // namespace

JudgedSolution Judge::judged(const Source& solution, const Trials& trials) const {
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
    const Tally tally(judged.results);
    judged.isSlowInTotal = tally.totalMs > limits.timeMs && tally.timeOuts == 0;
    judged.remarks = remarksOnSubmitting(programs.plain.extras, judged.results);
    if (!seeksCauses) return judged;

    const CaseResult* const mostTelling = mostTellingFailure(judged.results);
    for (CaseResult& result : judged.results) {
        const bool isShown = trace == Trace::Every || &result == mostTelling;
        if (isShown) result = traced(programs.checked, result);
    }
    judged.diagnoses =
        remarksOnPatterns(judged.results) + diagnoseSlowness(judged, programs, limits);
    return judged;
}

Results Judge::bothPasses(const Programs& programs, const Trials& trials) const {
    Results first =
        firstPass(programs.plain, trials, stop, watch("each case alone", trials.size()));
    first = withFindings(programs.checked, first, stop);
    if (sparesSlowCases) first = withSlowCasesSpared(first, limits);
    const size_t due = countOf(first, isDueForSecondPass);
    if (due == 0) return first;
    const std::string_view pass =
        isSanitized(programs.checked.build) && toolchain.compiler().checks().hasSanitizer()
            ? "together, sanitized"
            : "together, no sanitizers";
    return secondPass(programs.checked, first, stop, watch(pass, due));
}
