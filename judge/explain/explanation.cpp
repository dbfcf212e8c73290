// From a solution's results and evidence to its remarks and advice.
#include "explain/explain.h"

namespace {

Lines remarksOnTinyList(const Overrun& overrun) {
    if (!overrun.failsOnTinyList()) return {};
    return {"It did not finish within the limit, even on a list of only " +
            pluralize(overrun.listedWords, "word") + "."};
}

Explanation explainOverrun(const CaseResult& slow, const JudgedSolution& judged,
                           const std::string& seeLesson) {
    const Evidence& evidence = judged.evidence;
    const Source& solution = judged.solution;
    const Lines stops = remarksOnStops(evidence.stacks, solution, slow.verdict);
    // In the second pass, any earlier call may be the cause.
    if (slow.stage != Stage::FirstPass) return {stops, seeLesson};
    const Lines recursion = remarksOnRecursion(evidence.stacks);
    Overrun overrun{slow.verdict, slow.trial->puzzle.wordList.size(), !recursion.empty()};
    bool grows = false;  // a little at a time, as at a push
    std::vector<size_t> stoppedAt;
    for (const Stack& stack : evidence.stacks) {
        overrun.copies |= !stack.copiedType.empty();
        grows |= stack.recursingLine != 0 || (stack.allocates && !stack.sizesTable);
        append(stoppedAt, takeFirst(stack.ownLines, 1));
    }
    overrun.fillsTable = evidence.isAsSlowOnOneStep ||
                         (slow.verdict == Verdict::MLE && !grows && !evidence.stacks.empty());
    // The compiler's warning on that very line says more than any guess.
    const auto isAtStop = [&](const std::string& row) {
        return contains(stoppedAt, lineOf(row, solution));
    };
    const bool isExplained =
        slow.failed() && countIf(summarizeWarnings(judged.warnings, solution), isAtStop) > 0;
    return {remarksOnTinyList(overrun) + remarksOnGrowth(evidence.chains) + recursion + stops,
            (isExplained ? "" : guessCause(overrun)) + seeLesson};
}

Explanation explainFullStack(const CaseResult& failure, const std::string& seeLesson) {
    const Lines recursion = remarksOnRecursion({failure.crash.stack});
    if (recursion.empty()) return {remarksOnFullStack(failure.crash.stack.depth)};
    const Overrun overrun{Verdict::RE, failure.trial->puzzle.wordList.size(), /*recurses=*/true};
    return {remarksOnTinyList(overrun) + recursion, guessCause(overrun) + seeLesson};
}

Explanation explainFault(const JudgedSolution& judged, const std::string& seeLesson) {
    const CaseResult* const fault = judged.chiefFault();
    if (fault == nullptr) return {};
    if (fault->blamesCase()) return {remarksOnSuspectCase(*fault)};
    if (fault->overflowedStack) return explainFullStack(*fault, seeLesson);
    if (!fault->failed() || fault->brokeLimit()) return explainOverrun(*fault, judged, seeLesson);
    if (fault->verdict == Verdict::WA) {
        return {remarksOnWrongAnswers(judged.results), judged.mistakes.empty() ? seeLesson : ""};
    }
    const bool speaksForItself = fault->calledExit || fault->crash.namesLine();
    return {{}, speaksForItself ? "" : seeLesson};
}

Lines remarksOnCause(const JudgedSolution& judged) {
    const CaseResult* const fault = judged.chiefFault();
    if (fault == nullptr || !fault->failed() || fault->blamesCase()) return {};
    Lines remarks;
    for (const std::string& row : summarizeCause(*fault, judged, "")) {
        if (lineOf(row, judged.solution) != 0) {
            remarks.push_back("At " + row);
        } else {
            remarks.back() += ":\n" + std::string(trim(row));
        }
    }
    for (const Mistake& mistake : judged.mistakes) {
        remarks.push_back(join(describeMistake(mistake), " ") + " " + mistake.fix + ".");
    }
    return remarks;
}

}  // namespace

JudgedSolution withExplanation(JudgedSolution judged, const std::string& lesson) {
    judged.explanation = explainFault(judged, "Usual mistakes are in " + lesson);
    judged.explanation.remarksOnSubmitting = remarksOnSubmitting(judged.extras, judged.results);
    judged.explanation.remarksOnCause = remarksOnCause(judged);
    return judged;
}
