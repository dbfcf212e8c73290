#include <map>

#include "explain/explain.h"

namespace {

// The command as typed, the heading, two passes, the summary, make's last line and the next prompt.
constexpr size_t rowsAround = 7;

constexpr RowLimits failureRowLimits{2, 4};

// Where the screen is full, whole parts make way in this order.
constexpr Part leastUsefulFirst[] = {
    Part::Answers,  Part::Gap,    Part::Purpose,     Part::Callers, Part::ListAll,
    Part::Others,   Part::Rerun,  Part::UsualCauses, Part::Ladder,  Part::LesserRemarks,
    Part::Warnings, Part::Prints, Part::Twin};

// "12 WA: edge 9, large 3", for each verdict.
Lines countOtherFailures(const Results& results, const CaseResult& shown) {
    std::map<Verdict, std::map<std::string, size_t>> counts;
    for (const CaseResult& result : results) {
        if (!result.failed() || result.trial == shown.trial) continue;
        ++counts[result.verdict][result.trial->folderName()];
    }
    Lines lines;
    for (const auto& [verdict, folders] : counts) {
        size_t total = 0;
        Lines parts;
        for (const auto& [folder, count] : folders) {
            total += count;
            parts.push_back(folder + " " + std::to_string(count));
        }
        append(lines,
               wrap(std::to_string(total) + " " + codeOf(verdict) + ": " + join(parts, ", ")));
    }
    return lines;
}

Page describeSkipped(const JudgedSolution& judged) {
    if (judged.skipped == 0) return {};
    return field("skipped", {pluralize(judged.skipped, "case") + ", since the run ended early"});
}

}  // namespace

void explainFailure(const JudgedSolution& judged, const CaseResult& failure,
                    const NextSteps& steps) {
    const Lines others = countOtherFailures(judged.results, failure);
    Description screen;
    screen.add(Part::Gap, {{}});
    append(screen.parts,
           (judged.smallest
                ? describeSmallest(failure, *judged.smallest, judged.solution, failureRowLimits)
                : describeCase(failure, judged.solution, failureRowLimits))
               .parts);
    screen.add(Part::Warnings, plain(summarizeWarnings(judged.warnings, judged.solution)));
    screen.add(steps.debug.empty() ? Part::Essential : Part::Rerun,
               commandField("rerun", steps.rerun));
    screen.add(Part::Essential, commandField("debug", steps.debug));
    screen.add(Part::Others, field("others", others));
    if (!others.empty()) screen.add(Part::ListAll, commandField("list them", steps.listAll));
    screen.add(Part::Others, describeSkipped(judged));
    screen.add(Part::Gap, {{}});
    for (const std::string& remark : judged.diagnoses) {
        const bool isBestClue = failure.crashReport.empty() && &remark == &judged.diagnoses.front();
        screen.add(isBestClue ? Part::Essential : Part::LesserRemarks, remarkFields({remark}));
    }
    screen.add(Part::UsualCauses, field("advice", wrap(judged.usualCauses)));
    // It comes last, since the remarks and the advice are not about it.
    const CaseResult* const deciding = firstFailure(judged.results);
    if (deciding != nullptr && deciding->verdict != failure.verdict) {
        screen.add(Part::Essential, {headline(*deciding)});
    }

    screen.drop(Part::Time);
    if (failure.verdict == Verdict::WA) screen.drop(Part::Answers);  // the headline has both
    const size_t rowsTaken = rowsAround + countRows(closingNotes(judged));
    for (const Part part : leastUsefulFirst) {
        if (countRows(screen.page()) + rowsTaken > screenHeight) screen.drop(part);
    }
    print(screen.page());
}

void listFailures(const Results& results) {
    print();
    for (const CaseResult& result : results) {
        if (result.failed()) print(Page{headline(result)});
    }
}

void explainCompileError(const Lines& summary, const CommandLine& showAll) {
    print(plain(summary));
    if (summary.size() > 1) print(commandField("in full", showAll));
}
