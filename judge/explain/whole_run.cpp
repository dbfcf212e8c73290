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
    Page notes;
    if (totals.slowest != nullptr && totals.accepted == judged.caseCount()) {
        notes = field("slowest",
                      {formatMs(totals.slowest->timeMs) + ", " + totals.slowest->trial->title()}) +
                remarkFields(judged.diagnoses + judged.remarks) +
                field("advice", wrap(judged.usualCauses));
    }
    if (totals.skippedSlowCases > 0) {
        append(notes, field("left out", {pluralize(totals.skippedSlowCases, "slow case") +
                                         ", of the second pass; with a report, it runs all"}));
    }
    if (judged.isSlowInTotal) {
        notes.push_back(
            warningLine("the total is over the time limit, and LeetCode times all tests as one"));
    }
    return notes;
}

void printSummary(const JudgedSolution& judged) {
    const Totals totals(judged.results);
    if (totals.slowest == nullptr) return;
    std::string line = std::to_string(totals.accepted) + " of " +
                       pluralize(judged.caseCount(), "case") + " accepted";
    if (judged.skipped > 0) line += ", " + std::to_string(judged.skipped) + " skipped";
    if (!judged.errors.empty()) {
        line += ", " + pluralize(judged.errors.size(), "file") + " refused";
    }
    line += "; total " + formatMs(totals.totalMs);
    // Cases that crash at once are gone before they can be measured.
    if (totals.peakMemoryMb > 0) {
        line += ", peak memory " + withDecimals(totals.peakMemoryMb, 1) + " MB";
    }
    print(judged.verdict(), line);
}
