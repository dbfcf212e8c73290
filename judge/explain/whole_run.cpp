#include "explain/explain.h"

namespace {

void sayWhichCases(const Lines& names, const std::string& remark) {
    if (names.empty()) return;
    const size_t others = names.size() - 1;
    say(remark + ": " + names[0] + (others == 0 ? "" : " and " + counted(others, "other case")));
}

}  // namespace

void sayHeading(const std::string& verb, const Source& solution, const std::string& rest) {
    say(verb + " " + solution.path + " " + rest);
    sayMarkedLines(solution);
}

void sayMarkedLines(const Source& solution) {
    if (solution.markedLines.empty()) return;
    say("  only lines " + solution.markedLines + " of " +
        fs::path(solution.path).filename().string() + ", between the plug-in's markers");
}

void sayDoubts(const Trials& trials) {
    Lines unanswered;
    Lines oversized;
    for (const SharedTrial& trial : trials) {
        if (trial->answer() != trial->oracle) {
            warn(trial->title() + " looks wrong: it expects " + std::to_string(trial->answer()) +
                 ", but the oracle's answer is " + std::to_string(trial->oracle));
            sayField("ladder", describeLadder(trial->puzzle));
        }
        if (!trial->expected) unanswered.push_back(trial->title());
        if (!fitsLeetCode(trial->puzzle)) oversized.push_back(trial->title());
    }
    sayWhichCases(unanswered, "No \"expected\", so the oracle's answer is used");
    sayWhichCases(oversized, "Judged, but beyond LeetCode's limits");
}

void sayErrors(const Lines& errors) {
    for (const std::string& error : errors) say(Verdict::INVALID, error);
}

Page closingNotes(const JudgedSolution& judged) {
    const Tally tally(judged.results);
    Page notes;
    if (tally.slowest != nullptr && tally.accepted == judged.caseCount()) {
        notes = field("slowest", {milliseconds(tally.slowest->timeMs) + ", " +
                                  tally.slowest->trial->title()}) +
                remarkFields(judged.diagnoses + judged.remarks) +
                field("advice", wrapped(judged.usualCauses));
    }
    if (tally.spared > 0) {
        append(notes, field("left out", {counted(tally.spared, "slow case") +
                                         ", of the second pass; with a report, it runs all"}));
    }
    if (judged.isSlowInTotal) {
        notes.push_back(
            warningLine("the total is over the time limit, and LeetCode times all tests as one"));
    }
    return notes;
}

void saySummary(const JudgedSolution& judged) {
    const Tally tally(judged.results);
    if (tally.slowest == nullptr) return;
    say(closingNotes(judged));
    std::string line =
        std::to_string(tally.accepted) + " of " + counted(judged.caseCount(), "case") + " accepted";
    if (judged.skipped > 0) line += ", " + std::to_string(judged.skipped) + " skipped";
    if (!judged.errors.empty()) {
        line += ", " + counted(judged.errors.size(), "file") + " refused";
    }
    line += "; total " + milliseconds(tally.totalMs);
    // Cases that crash at once are gone before they can be measured.
    if (tally.peakMemoryMb > 0) {
        line += ", peak memory " + withDecimals(tally.peakMemoryMb, 1) + " MB";
    }
    say(judged.verdict(), line);
}
