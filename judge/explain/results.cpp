// The screens of judge and run: one failure, or every case.
#include "explain/explain.h"

namespace {

constexpr size_t mostMistakes = 3;  // on one screen; the next run shows the rest

// The last prints say most about a crash or a hang.
Lines printsWithin(size_t maxRows, const CaseResult& result) {
    Lines lines = withoutMiddle(splitLines(replaceAll(result.prints, "\r\n", "\n")), maxRows - 1,
                                "more line");
    for (std::string& line : lines) line = cutAtWord(line, fieldWidth);
    return lines;
}

// The remark on all the wrong answers shares the row of this one.
Page describeWrongAnswer(const CaseResult& smallest, const Lines& remarks) {
    const Trial& trial = *smallest.trial;
    std::string answers = std::to_string(smallest.actual.value_or(0)) + ", expected " +
                          std::to_string(trial.oracle) + " for this input";
    if (trial.oracle == 0) answers += ": " + whyNoLadder(trial.puzzle);
    return field("answer", {join(Lines{answers} + remarks, ". ")});
}

// A crash or a hang has little to do with the ladder, unless there is none.
bool turnsOnLadder(const CaseResult& failure) {
    return failure.stage != Stage::AfterEarlierCases &&
           (failure.verdict == Verdict::WA || failure.trial->oracle == 0);
}

// Where it would take more than a row, the change alone says more.
Page describePassing(const PassingInput& passing) {
    const Puzzle& puzzle = passing.trial->puzzle;
    const Lines input = describeInput(puzzle, 1);
    if (input.size() == 1 && listFits(puzzle, 1)) return field("passes on", input);
    if (passing.change.empty()) return {};
    return field("passes on", {"the same input, but " + passing.change});
}

Page describeWayToFix(const JudgedSolution& judged) {
    Page page = field("advice", splitLines(judged.explanation.advice));
    if (!judged.mistakes.empty() && judged.mistakes[0].example) {
        page.push_back(
            {"", "Seen on other inputs, so perhaps not the cause of the failure above:"});
    }
    for (const Mistake& mistake : takeFirst(judged.mistakes, mostMistakes)) {
        append(page,
               field("mistake", describeMistake(mistake)) + field("fix", {mistake.fix + "."}));
    }
    return page;
}

}  // namespace

Line headline(const CaseResult& result) {
    constexpr size_t longestReason = 200;
    const std::string reason =
        result.failed() ? ": " + cutAtWord(result.reason(), longestReason) : "";
    return verdictLine(result.verdict, result.trial->title() + reason);
}

Page describeFailure(const JudgedSolution& judged, const CaseResult& failure) {
    constexpr size_t rowsOfPrints = 4;
    constexpr size_t longestNote = 2 * fieldWidth;
    const std::optional<SmallestFailure>& smallest = judged.smallest;
    const CaseResult& shown = smallest ? smallest->result : failure;
    const Puzzle& puzzle = shown.trial->puzzle;
    Page page{headline(failure)};
    for (const std::string& line : takeFirst(splitLines(failure.trial->note), 1)) {
        append(page, field("note", {cutAtWord(line, longestNote)}));
    }
    if (!(puzzle == failure.trial->puzzle)) {
        page.push_back({"", "A different, smaller input that also fails:"});
    }
    append(page, field("input", describeInput(puzzle, rowsOfWords)));
    append(page, field("prints", printsWithin(rowsOfPrints, shown)));
    Lines remarks = judged.mistakes.empty() ? judged.explanation.remarksOnFault
                                            : Lines();  // a mistake says more
    if (smallest && shown.verdict == Verdict::WA) {
        append(page, describeWrongAnswer(shown, std::exchange(remarks, {})));
        const bool hasRoom = judged.mistakes.size() < mostMistakes;
        if (hasRoom) append(page, field("levels", describeLevels(puzzle, rowsOfWords)));
    } else if (turnsOnLadder(shown)) {
        append(page, field("ladder", describeLadder(puzzle)));
    }
    if (smallest && smallest->passing) append(page, describePassing(*smallest->passing));
    return page + plain(summarizeCause(shown, judged, failure.cause)) + remarkFields(remarks) +
           describeWayToFix(judged);
}

Page describeEveryCase(const JudgedSolution& judged) {
    constexpr size_t mostRowsOfWords = 8;
    constexpr size_t rowsOfAFlood = 20;
    const CaseResult* const explained = failureToExplain(judged.results);
    Page page;
    for (const CaseResult& result : judged.results) {
        const Puzzle& puzzle = result.trial->puzzle;
        const Lines levels = describeLevels(puzzle, mostRowsOfWords);
        const bool floods = result.verdict == Verdict::OLE || result.verdict == Verdict::TLE;
        Lines prints = floods ? printsWithin(rowsOfAFlood, result)
                              : splitLines(replaceAll(result.prints, "\r\n", "\n"));
        if (prints.empty() && &result == explained && !levels.empty() && !result.blamesCase()) {
            prints = {"none. Print each word that leaves your queue, and compare with:"};
        }
        append(page, Page{{}, headline(result)} +
                         field("input", describeInput(puzzle, mostRowsOfWords)) +
                         field("prints", prints) + field("levels", levels));
        if (result.actual) append(page, field("answer", {std::to_string(*result.actual)}));
        append(page, describeExpected(*result.trial) + field("ladder", describeLadder(puzzle)) +
                         field("time", {formatMs(result.timeMs)}));
        append(page, &result == explained
                         ? plain(summarizeCause(result, judged, result.cause)) +
                               remarkFields(judged.explanation.remarksOnFault) +
                               describeWayToFix(judged)
                         : plain(summarizeCrash(result.crash, judged.solution, result.cause)));
    }
    return page;
}
