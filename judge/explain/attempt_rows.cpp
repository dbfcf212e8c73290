#include <map>

#include "explain/explain.h"

namespace {

std::string describeFault(const CaseResult& failure, const Source& solution) {
    const Lines crash = summarizeCrash(failure.crash, solution, "");
    const std::string fault =
        crash.empty() ? failure.reason() : "line " + crash[0].substr(solution.path.size() + 1);
    return summarizeInput(failure.trial->puzzle) + ": " + fault;
}

// It is about the row's own verdict, which need not be that of the failure that was explained.
std::string firstReason(const JudgedSolution& attempt) {
    const Source& solution = attempt.solution;
    if (attempt.compileError) {
        std::string cause = summarizeCompileError(*attempt.compileError, solution)[0];
        if (!startsWith(cause, solution.path)) return cause;
        return replaceAll(trimLeft(cause.substr(solution.path.size()), ": "), "error: ", "");
    }
    if (!attempt.errors.empty()) return attempt.errors.back().message;
    const auto& [onFault, advice, onSubmitting, onCause] = attempt.explanation;
    std::string chiefRemark = onFault.empty() ? "" : onFault[0];
    if (const CaseResult* explained = failureToExplain(attempt.results)) {
        if (explained->verdict != attempt.verdict()) {
            return describeFault(*firstFailure(attempt.results), solution);
        }
        if (explained->blamesCase()) return chiefRemark;
        Lines faults;
        for (const Mistake& mistake : attempt.mistakes) faults.push_back(mistake.does);
        if (!faults.empty()) {
            return (attempt.mistakes[0].example ? "on other inputs, it " : "like a search that ") +
                   join(faults, "; it also ");
        }
        return describeFault(*attempt.chiefFault(), solution);
    }
    if (attempt.isSlowInTotal) return "Too slow in total. " + chiefRemark;
    if (!onSubmitting.empty()) return onSubmitting[0];
    return solution.markedLines.empty() ? "" : "marked lines " + solution.markedLines + " only";
}

std::string describeFigures(const JudgedSolution& attempt) {
    constexpr size_t countWidth = 9;
    if (attempt.stoppedEarly()) return "stopped early";
    if (attempt.results.empty()) return pad("-", countWidth) + "-";
    const Totals totals(attempt.results);
    const std::string count =
        std::to_string(totals.accepted) + "/" + std::to_string(attempt.caseCount());
    return pad(count, countWidth) +
           (attempt.isFirstPassOnly ? "first pass" : formatMs(totals.totalMs));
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
        const size_t width = displayWidth(path.substr(sharedFolderSize_));
        if (width <= widestColumn) nameWidth_ = std::max(nameWidth_, width);
    }
}

void AttemptRows::print(const JudgedSolution& attempt) const {
    constexpr size_t widestName = 36;
    constexpr size_t figuresWidth = 20;
    const std::string name =
        cutInMiddle(attempt.solution.path.substr(sharedFolderSize_), widestName);
    const std::string row =
        pad(name + " ", nameWidth_ + 2) + pad(describeFigures(attempt), figuresWidth);
    const std::string reason = firstReason(attempt);
    const Line whole = verdictLine(attempt.verdict(), trim(row + reason));
    if (fitToScreen({whole}).size() == 1) return ::print(Page{whole});
    ::print(Page{verdictLine(attempt.verdict(), trim(row))} + field("", wrap(reason)));
}

void printTotals(const JudgedSolutions& attempts) {
    std::map<std::pair<Verdict, std::string>, size_t> counts;
    for (const JudgedSolution& attempt : attempts) {
        std::string kind =
            attempt.verdict() == Verdict::AC ? describeMissingSanitizers(attempt) : "";
        if (attempt.verdict() == Verdict::AC && attempt.isSlowInTotal)
            kind += " but too slow in total";
        ++counts[{attempt.verdict(), kind}];
    }
    Lines parts;
    for (const auto& [kind, count] : counts) {
        parts.push_back(withCommas(count) + " " + codeOf(kind.first) + kind.second);
    }
    print(pluralize(attempts.size(), "solution") + ": " + join(parts, ", "));
}
