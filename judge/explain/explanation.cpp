// From a solution's results and evidence to its remarks and advice.
#include "explain/explain.h"

namespace {

// The fact that it never ends comes ahead of the other remarks.
Explanation explainWith(const Overrun& overrun, Lines remarks, const std::string& lesson) {
    if (overrun.neverEnds) {
        const std::string what =
            overrun.verdict == Verdict::RE ? "A recursion" : "A loop or a recursion";
        remarks.insert(remarks.begin(), what + " never ends, on a list of only " +
                                            pluralize(overrun.listedWords, "word") + ".");
    }
    return {remarks, formatAdvice(possibleCauses(overrun), lesson)};
}

Explanation explainOverrun(const CaseResult& slow, const JudgedSolution& judged,
                           const std::string& lesson) {
    const Evidence& evidence = judged.evidence;
    const Source& solution = judged.solution;
    const Lines stops = remarksOnStops(evidence.stacks, solution, slow.verdict);
    // In the second pass, any earlier call may be the cause.
    if (slow.stage != Stage::FirstPass) return {stops, formatAdvice({}, lesson)};
    const Lines recursion = remarksOnRecursion(evidence.stacks, solution);
    Overrun overrun{slow.verdict, slow.trial->puzzle.wordList.size(), !recursion.empty()};
    bool grows = false;  // a little at a time, as at a push
    for (const std::string& report : evidence.stacks) {
        const Stack stack = parseStack(report, solution);
        overrun.copies |= !stack.copiedType.empty();
        grows |= stack.recursingLine != 0 || (stack.allocates && !stack.sizesTable);
    }
    const bool mayBeTable = slow.verdict == Verdict::MLE && !grows;
    overrun.fillsTable = evidence.isAsSlowOnOneStep || (mayBeTable && !evidence.stacks.empty());
    overrun.neverEnds = slow.failed() && overrun.listedWords <= longestTinyList && !mayBeTable &&
                        !evidence.endsWithUsualLimits;
    return explainWith(overrun, remarksOnGrowth(evidence.chains) + recursion + stops, lesson);
}

Explanation explainFullStack(const CaseResult& crash, const Source& solution,
                             const std::string& lesson) {
    const Lines recursion = remarksOnRecursion({crash.crashReport}, solution);
    if (recursion.empty()) return {remarksOnFullStack(crash.crashReport)};
    Overrun overrun{Verdict::RE, crash.trial->puzzle.wordList.size(), /*recurses=*/true};
    overrun.neverEnds = overrun.listedWords <= longestTinyList;
    return explainWith(overrun, recursion, lesson);
}

Explanation explainFault(const JudgedSolution& judged, const std::string& lesson) {
    const CaseResult* const fault = judged.chiefFault();
    if (fault == nullptr) return {};
    if (fault->blamesCase()) return {remarksOnSuspectCase(*fault)};
    if (fault->overflowedStack) return explainFullStack(*fault, judged.solution, lesson);
    if (!fault->failed() || fault->brokeLimit()) return explainOverrun(*fault, judged, lesson);
    const std::string generalAdvice = formatAdvice({}, lesson);
    if (fault->verdict == Verdict::WA) {
        return {remarksOnWrongAnswers(judged.results),
                judged.mistakes.empty() ? generalAdvice : ""};
    }
    const bool speaksForItself =
        fault->calledExit || namesLine(fault->crashReport, judged.solution);
    return {{}, speaksForItself ? "" : generalAdvice};
}

}  // namespace

JudgedSolution withExplanation(JudgedSolution judged, const std::string& lesson) {
    judged.explanation = explainFault(judged, lesson);
    judged.explanation.remarksOnSubmitting = remarksOnSubmitting(judged.extras, judged.results);
    return judged;
}
