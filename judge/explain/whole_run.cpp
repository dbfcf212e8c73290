#include "explain/explain.h"

namespace {

Lines countsOfFailures(const Totals& totals) {
    Lines counts;
    for (const auto& [verdict, count] : totals.failures) {
        counts.push_back(withCommas(count) + " " + codeOf(verdict));
    }
    return counts;
}

std::string countRefusals(const Refusals& refusals) {
    const size_t files =
        countIf(refusals, [](const Refusal& one) { return one.fileOfCase.empty(); });
    Lines counts;
    if (files > 0) counts.push_back(pluralize(files, "file"));
    if (files < refusals.size()) counts.push_back(pluralize(refusals.size() - files, "case"));
    return join(counts, " and ") + " refused";
}

// The words on missing sanitizers leave no room for the memory.
std::string describeCost(const JudgedSolution& judged) {
    if (judged.isSlowInTotal) return "too slow in total";
    const Totals totals(judged.results);
    const std::string memory = ", peak memory " + withDecimals(totals.peakMemoryMb, 1) + " MB";
    return "total " + formatMs(totals.totalMs) +
           (describeMissingSanitizers(judged).empty() ? memory : "");
}

// A count of accepted cases would read as a grade, so a run that has stopped early gives none.
std::string describeEarlyStop(const JudgedSolution& judged) {
    if (judged.notRun > 0) {
        return "stopped early, after " + withCommas(judged.caseCount() - judged.notRun) + " of " +
               pluralize(judged.caseCount(), "case");
    }
    const Results failures = filter(judged.results, std::mem_fn(&CaseResult::failed));
    const bool areFindings = std::all_of(failures.begin(), failures.end(), [](const auto& failure) {
        return failure.crash.isReported();
    });
    const std::string noun = areFindings ? "error" : "failure";
    return "stopped at the first " +
           (failures.size() == 1 ? noun : pluralize(failures.size(), noun)) +
           (areFindings ? " that the sanitizers found" : " of the cases run together");
}

}  // namespace

void printHeading(const std::string& verb, const Source& solution, const std::string& rest) {
    print(verb + " " + solution.path + " " + rest);
    printMarkedLines(solution);
}

void printMarkedLines(const Source& solution) {
    if (solution.markedLines.empty()) return;
    print("  only lines " + solution.markedLines + " of " +
          fs::path(solution.path).filename().string() + ", between the plug-in's markers");
}

void warnOfSlowTotal(double totalMs, double limitMs) {
    warn("too slow in total: the cases took " + formatMs(totalMs) + ", over the limit of " +
         formatMs(limitMs) +
         ". LeetCode times all its tests as one. The next pass is slower still");
}

Page describeOwnCases(const Trials& trials, const Results& results) {
    constexpr size_t mostRows = 4;
    const auto isOwn = [](const SharedTrial& trial) { return !trial->isShipped; };
    const Trials own = filter(trials, isOwn);
    const Results ran =
        filter(results, [&](const CaseResult& result) { return isOwn(result.trial); });
    if (own.size() > mostRows) {
        if (own.size() == trials.size()) return {};  // the last line counts them
        const Totals totals(ran);
        Lines counts = Lines{withCommas(totals.accepted) + " AC"} + countsOfFailures(totals);
        if (ran.size() < own.size())
            counts.push_back(withCommas(own.size() - ran.size()) + " not run");
        return field("yours", {pluralize(own.size(), "case") + ": " + join(counts, ", ")});
    }
    Lines rows;
    auto result = ran.begin();
    for (const SharedTrial& trial : own) {
        std::string outcome = "not run";
        if (result != ran.end() && result->trial == trial) {
            outcome = codeOf(result->verdict);
            if (result->actual) outcome += ", answer " + std::to_string(*result->actual);
            ++result;
        }
        rows.push_back(trial->title() + ": " + outcome);
    }
    return field("yours", rows);
}

Page closingNotes(const JudgedSolution& judged) {
    const Totals totals(judged.results);
    if (totals.slowest == nullptr || totals.accepted < judged.caseCount()) return {};
    const CaseResult& slowest = *totals.slowest;
    const auto& [onFault, advice, onSubmitting, onCause] = judged.explanation;
    return field("slowest", {formatMs(slowest.timeMs) + ", " + slowest.trial->title()}) +
           remarkFields(onFault + onSubmitting) + field("advice", splitLines(advice));
}

std::string describeMissingSanitizers(const JudgedSolution& judged) {
    if (!judged.missingSanitizers.empty()) return " without " + judged.missingSanitizers;
    return Totals(judged.results).casesWithoutSanitizers == 0 ? "" : " but not all with sanitizers";
}

Line lastLine(const JudgedSolution& judged, const std::string& showAll) {
    const Totals totals(judged.results);
    const bool hasRefusals = !judged.errors.empty();
    Lines parts;
    if (hasRefusals) parts.push_back(countRefusals(judged.errors));
    const std::string count =
        withCommas(totals.accepted) + " of " +
        pluralize(judged.caseCount(), hasRefusals ? "other case" : "case") +
        (judged.isFirstPassOnly ? " accepted in the first pass" : " accepted");
    parts.push_back(judged.stoppedEarly() ? describeEarlyStop(judged) : count);
    if (!totals.failures.empty()) {
        parts.push_back(join(countsOfFailures(totals), ", "));
    } else if (!hasRefusals) {
        parts.back() += describeMissingSanitizers(judged);
        parts.push_back(describeCost(judged));
    }
    const std::string text = join(parts, "; ");
    const Line withHint = verdictLine(judged.verdict(), text + ", which " + showAll + " lists");
    const bool hasMore = judged.results.size() - totals.accepted > totals.failures.size();
    const bool offersList = hasMore && !showAll.empty() && fitToScreen({withHint}).size() == 1;
    return offersList ? withHint : verdictLine(judged.verdict(), text);
}
