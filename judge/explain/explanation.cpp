// From a solution's results and evidence to its remarks and advice.
#include "explain/explain.h"

namespace {

Explanation explainOverrun(const CaseResult& slow, const JudgedSolution& judged,
                           const std::string& lesson) {
    const auto& [stacks, chains, costsAsMuchOnOneStep] = judged.evidence;
    const Source& solution = judged.solution;
    const Lines stops = remarksOnStops(stacks, solution, slow.verdict);
    // In the second pass, any earlier call may be the cause.
    if (slow.stage != Stage::FirstPass) return {stops, formatAdvice({}, lesson)};
    const Lines recursion = remarksOnRecursion(stacks, solution);
    const auto copies = [&](const std::string& report) {
        return !parseStack(report, solution).copiedType.empty();
    };
    const Overrun overrun{slow.verdict, slow.trial->puzzle.wordList.size(), !recursion.empty(),
                          countIf(stacks, copies) > 0, costsAsMuchOnOneStep};
    return {remarksOnGrowth(chains) + recursion + stops,
            formatAdvice(possibleCauses(overrun), lesson)};
}

Explanation explainFullStack(const CaseResult& crash, const Source& solution,
                             const std::string& lesson) {
    const Lines recursion = remarksOnRecursion({crash.crashReport}, solution);
    if (recursion.empty()) return {remarksOnFullStack(crash.crashReport)};
    const Overrun overrun{Verdict::RE, crash.trial->puzzle.wordList.size(), /*recurses=*/true};
    return {recursion, formatAdvice(possibleCauses(overrun), lesson)};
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
