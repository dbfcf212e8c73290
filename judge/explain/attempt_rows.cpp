#include <map>

#include "explain/explain.h"

namespace {

std::string firstReason(const JudgedSolution& attempt) {
    const Source& solution = attempt.solution;
    if (attempt.compileError) {
        std::string cause = summarizeCompileError(*attempt.compileError, solution)[0];
        if (!startsWith(cause, solution.path)) return cause;
        return replaced(withoutLeading(cause.substr(solution.path.size()), ": "), "error: ", "");
    }
    if (!attempt.errors.empty()) return attempt.errors.back();
    if (attempt.smallest) return summarizeSmallest(attempt.smallest->result, solution);
    const std::string chiefRemark = attempt.diagnoses.empty() ? "" : attempt.diagnoses[0];
    if (const CaseResult* failure = failureToExplain(attempt.results)) {
        return chiefRemark.empty() ? failure->trial->bareName() + ": " + failure->reason()
                                   : chiefRemark;
    }
    if (attempt.isSlowInTotal) return "Too slow in total. " + chiefRemark;
    if (!attempt.remarks.empty()) return attempt.remarks[0];
    return solution.markedLines.empty() ? "" : "marked lines " + solution.markedLines + " only";
}

}  // namespace

// They are in order, so a folder that the first and the last share is shared by all.
AttemptRows::AttemptRows(const Lines& paths) {
    const std::string& first = paths.front();
    const std::string& last = paths.back();
    const auto shared = std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first;
    sharedFolderSize_ = std::string(first.begin(), shared).rfind('/') + 1;
    constexpr size_t widestColumn = 28;  // a longer name pushes along its own row alone
    for (const std::string& path : paths) {
        const size_t width = columnsOf(path.substr(sharedFolderSize_));
        if (width <= widestColumn) nameWidth_ = std::max(nameWidth_, width);
    }
}

void AttemptRows::say(const JudgedSolution& attempt) const {
    constexpr size_t widestName = 36;
    constexpr size_t countWidth = 9;
    constexpr size_t timeWidth = 10;
    const Tally tally(attempt.results);
    const bool ran = !attempt.results.empty();
    const std::string name =
        cutInMiddle(attempt.solution.path.substr(sharedFolderSize_), widestName);
    const std::string count =
        std::to_string(tally.accepted) + "/" + std::to_string(attempt.caseCount());
    const std::string row = padded(name + " ", nameWidth_ + 2) +
                            padded(ran ? count : "-", countWidth) +
                            padded(ran ? milliseconds(tally.totalMs) : "-", timeWidth);
    const std::string reason = firstReason(attempt);
    const Line whole = verdictLine(attempt.verdict(), trimmed(row + reason));
    if (rowsOf({whole}) == 1 && !contains(reason, "\n")) return ::say(Page{whole});
    ::say(Page{verdictLine(attempt.verdict(), trimmed(row))} + field("", wrapped(reason)));
}

void sayTally(const JudgedSolutions& attempts) {
    std::map<std::pair<Verdict, std::string>, size_t> counts;
    for (const JudgedSolution& attempt : attempts) {
        const bool isOnlySlow = attempt.verdict() == Verdict::AC && attempt.isSlowInTotal;
        ++counts[{attempt.verdict(), isOnlySlow ? " but too slow in total" : ""}];
    }
    Lines parts;
    for (const auto& [kind, count] : counts) {
        parts.push_back(withCommas(count) + " " + codeOf(kind.first) + kind.second);
    }
    say(counted(attempts.size(), "solution") + ": " + joined(parts, ", "));
    const size_t spared = countOf(
        attempts, [](const JudgedSolution& attempt) { return Tally(attempt.results).spared > 0; });
    if (spared == 0) return;
    say("The second pass left out the slow cases of " + withCommas(spared) +
        "; with a report, it runs all.");
}
