#include "explain/explain.h"

void printHeading(const std::string& verb, const Source& solution, const std::string& rest) {
    print(verb + " " + solution.path + " " + rest);
    printMarkedLines(solution);
}

void printMarkedLines(const Source& solution) {
    if (solution.markedLines.empty()) return;
    print("  only lines " + solution.markedLines + " of " +
          fs::path(solution.path).filename().string() + ", between the plug-in's markers");
}

void printErrors(const Lines& errors) {
    for (const std::string& error : errors) print(Verdict::INVALID, error);
}

Page closingNotes(const JudgedSolution& judged) {
    const Totals totals(judged.results);
    if (totals.slowest == nullptr || totals.accepted < judged.caseCount()) return {};
    const CaseResult& slowest = *totals.slowest;
    Page notes = field("slowest", {formatMs(slowest.timeMs) + ", " + slowest.trial->title()}) +
                 remarkFields(judged.diagnoses + judged.remarks) +
                 field("advice", splitLines(judged.usualCauses));
    if (judged.isSlowInTotal) {
        notes.push_back(
            warningLine("LeetCode times all tests as one, and the total is over the time limit"));
    }
    return notes;
}

Line lastLine(const JudgedSolution& judged, const std::string& showAll) {
    const Totals totals(judged.results);
    Lines parts;
    for (const auto& [verdict, count] : totals.failures) {
        parts.push_back(std::to_string(count) + " " + codeOf(verdict));
    }
    if (judged.notRun > 0) parts.push_back(std::to_string(judged.notRun) + " not run");
    if (judged.notRunTogether > 0) {
        parts.push_back(std::to_string(judged.notRunTogether) + " not run together");
    }
    if (!judged.errors.empty())
        parts.push_back(pluralize(judged.errors.size(), "file") + " refused");
    if (totals.failures.empty()) {
        const std::string memory = "peak memory " + withDecimals(totals.peakMemoryMb, 1) + " MB";
        append(parts, {"total " + formatMs(totals.totalMs),
                       judged.isSlowInTotal ? "which is too slow in total" : memory});
    }
    const std::string text = std::to_string(totals.accepted) + " of " +
                             pluralize(judged.caseCount(), "case") + " accepted; " +
                             join(parts, ", ");
    const Line withHint = verdictLine(judged.verdict(), text + ", which " + showAll + " lists");
    const bool hasMore = judged.results.size() - totals.accepted > totals.failures.size();
    const bool offersList = hasMore && !showAll.empty() && parts.size() == totals.failures.size() &&
                            fitToScreen({withHint}).size() == 1;
    return offersList ? withHint : verdictLine(judged.verdict(), text);
}
