#include <algorithm>

#include "explain/explain.h"

namespace {

constexpr size_t unlimitedRows = SIZE_MAX;

// At most `maxItems` from the two ends, with a count of those between.
Lines withoutMiddle(const Lines& items, size_t maxItems, std::string_view noun) {
    if (items.size() <= maxItems + 1) return items;
    const auto first = static_cast<std::ptrdiff_t>(maxItems / 2);
    const auto last = static_cast<std::ptrdiff_t>(maxItems) - first;
    return Lines(items.begin(), items.begin() + first) +
           Lines{"… " + pluralize(items.size() - maxItems, noun) + " …"} +
           Lines(items.end() - last, items.end());
}

// As many of the words as `maxRows` hold.
Lines wordsWithin(size_t maxRows, const std::string& opening, const Words& words,
                  std::string_view separator, const std::string& closing) {
    constexpr size_t narrowestWord = 4;  // with its quotes or its arrow
    for (size_t shown = maxRows * fieldWidth / narrowestWord;; --shown) {
        Lines rows =
            wrap(opening + join(withoutMiddle(words, shown, "more word"), separator) + closing);
        if (shown <= 2 || rows.size() <= maxRows) return rows;
    }
}

Words quotedList(const Puzzle& puzzle) {
    Words words;
    for (const std::string& word : puzzle.wordList) words.push_back(quote(word));
    return words;
}

Lines describeInput(const Puzzle& puzzle, size_t maxRows) {
    const std::string ends =
        "beginWord = " + quote(puzzle.beginWord) + ", endWord = " + quote(puzzle.endWord);
    const Lines list = wordsWithin(maxRows, "wordList = [", quotedList(puzzle), ",", "]");
    const std::string oneRow = ends + ", " + list[0];
    return list.size() == 1 && displayWidth(oneRow) <= fieldWidth ? Lines{oneRow}
                                                                  : Lines{ends} + list;
}

// "1 hit | 2 hot | 3 dot lot", as far as endWord.
Lines describeLevels(const Puzzle& puzzle, size_t maxRows) {
    const Exploration found = explore(puzzle);
    Words words = found.reached;
    size_t end = 0;
    for (size_t level = 1; level <= found.levelEnds.size(); ++level) {
        words[end].insert(0, (level == 1 ? "" : "| ") + std::to_string(level) + " ");
        end = found.levelEnds[level - 1];
        if (level == found.ladder.size()) break;
    }
    return wordsWithin(maxRows, "", takeFirst(words, end), " ", "");
}

// The last prints say most about a crash or a hang.
Lines printsWithin(size_t maxRows, const CaseResult& result) {
    Lines lines = splitLines(replaceAll(result.prints, "\r\n", "\n"));
    if (maxRows == unlimitedRows) return lines;
    lines = withoutMiddle(lines, maxRows - 1, "more line");
    for (std::string& line : lines) line = cutToWidth(line, fieldWidth);
    return lines;
}

// A case is aimed at a wrong answer, and says nothing of another fault. An example has no aim, and
// a generated small case catches far more than it was made for. A note's further lines are credits.
Lines helpfulPurpose(const CaseResult& result) {
    const Trial& trial = *result.trial;
    const bool isAimed = !contains({"examples", "small"}, trial.folderName());
    if (!isAimed || result.verdict != Verdict::WA || !result.crashReport.empty()) return {};
    return wrap(trial.note.substr(0, trial.note.find('\n')));
}

void addCrash(Description& description, const CaseResult& result, const Source& solution) {
    const Crash crash = summarizeCrash(result.crashReport, solution);
    description.add(Part::Essential, plain(crash.finding));
    description.add(Part::Callers, plain(crash.callers));
}

std::string describeOutcome(const CaseResult& result) {
    if (result.verdict != Verdict::WA) return result.cause;
    return std::to_string(result.actual.value_or(0)) + ", expected " +
           std::to_string(result.trial->oracle);
}

Page describeExpected(const Trial& trial) {
    return field("expected", {std::to_string(trial.answer()) +
                              (trial.expected ? "" : " (the oracle's answer)")});
}

Page describeAnswers(const CaseResult& result) {
    return field("answer", {result.actual ? std::to_string(*result.actual) : "no answer"}) +
           describeExpected(*result.trial);
}

std::string whyNoLadder(const Puzzle& puzzle, const Words& reached) {
    const std::string beginWord = quote(puzzle.beginWord);
    const std::string endWord = quote(puzzle.endWord);
    if (!puzzle.lists(puzzle.endWord)) return "endWord " + endWord + " is not in wordList";
    if (reached.size() == 1) return "no listed word is one letter away from " + beginWord;
    return beginWord + " leads to " + pluralize(reached.size() - 1, "word") + ", but not to " +
           endWord;
}

}  // namespace

Lines describeLadder(const Puzzle& puzzle, size_t maxRows) {
    constexpr size_t lettersShown = 20;
    const Exploration found = explore(puzzle);
    if (found.ladder.empty()) return wrap("none: " + whyNoLadder(puzzle, found.reached));
    Words words;
    for (const std::string& word : found.ladder) words.push_back(shorten(word, lettersShown));
    return wordsWithin(maxRows, "", words, " → ", "");
}

Line headline(const CaseResult& result) {
    return verdictLine(result.verdict,
                       result.trial->title() + (result.failed() ? ": " + result.reason() : ""));
}

void Description::drop(Part part) {
    parts = filter(parts, [&](const auto& kept) { return kept.first != part; });
}

Page Description::page() const {
    Page whole;
    for (const auto& [part, lines] : parts) append(whole, lines);
    return whole;
}

Description describeCase(const CaseResult& result, const Source& solution, RowLimits limits) {
    const Trial& trial = *result.trial;
    Description description;
    description.add(Part::Essential, {headline(result)});
    description.add(Part::Purpose, field("purpose", helpfulPurpose(result)));
    description.add(Part::Essential, field("input", describeInput(trial.puzzle, limits.forWords)));
    description.add(Part::Prints, field("prints", printsWithin(limits.forPrints, result)));
    description.add(Part::Answers, describeAnswers(result));
    description.add(Part::Ladder, field("ladder", describeLadder(trial.puzzle, limits.forWords)));
    description.add(Part::Time, field("time", {formatMs(result.timeMs)}));
    addCrash(description, result, solution);
    return description;
}

Description describeSmallest(const CaseResult& original, const SmallestFailure& smallest,
                             const Source& solution, RowLimits limits) {
    const CaseResult& result = smallest.result;
    const Puzzle& puzzle = result.trial->puzzle;
    const std::string lead = smallest.isMinimal ? "The smallest input that fails:"
                                                : "Shrinking stopped early, at this failing input:";
    Description description;
    description.add(Part::Essential, {headline(original)});
    description.add(Part::Purpose, field("purpose", helpfulPurpose(original)));
    description.add(Part::Essential,
                    plain({lead}) + field("input", describeInput(puzzle, limits.forWords)));
    description.add(Part::Prints, field("prints", printsWithin(limits.forPrints, result)));
    if (result.verdict == Verdict::WA || result.crashReport.empty()) {
        description.add(Part::Essential, field("answer", wrap(describeOutcome(result))));
    }
    addCrash(description, result, solution);
    description.add(Part::Ladder, field("levels", describeLevels(puzzle, limits.forWords)));
    if (result.trial->oracle == 0) {
        description.add(Part::Ladder, field("ladder", describeLadder(puzzle)));
    }
    if (!smallest.twin) return description;
    const Trial& twin = *smallest.twin->trial;
    description.add(Part::Twin,
                    field("but right", describeInput(twin.puzzle, 1) +
                                           Lines{"answer " + std::to_string(twin.oracle) + ", " +
                                                 smallest.twin->change}));
    return description;
}

std::string summarizeSmallest(const CaseResult& smallest, const Source& solution) {
    const Lines finding = summarizeCrash(smallest.crashReport, solution).finding;
    const std::string fault =
        finding.empty() ? smallest.cause : replaceAll(finding[0], solution.path + ":", "line ");
    return summarizeInput(smallest.trial->puzzle) + ": " + replaceAll(fault, "line  ", "");
}

std::string summarizeInput(const Puzzle& puzzle) {
    constexpr size_t wordsShown = 6;
    return quote(puzzle.beginWord) + " to " + quote(puzzle.endWord) + " in [" +
           join(withoutMiddle(quotedList(puzzle), wordsShown, "more word"), ",") + "]";
}

Page describeTrial(const Trial& trial) {
    constexpr size_t rowsOfWords = 4;
    return field("input", describeInput(trial.puzzle, rowsOfWords)) + describeExpected(trial);
}

void explainEveryCase(const JudgedSolution& judged) {
    constexpr size_t rowsOfWords = 8;
    constexpr size_t rowsOfAFlood = 20;
    for (const CaseResult& result : judged.results) {
        const bool floods = result.verdict == Verdict::OLE || result.verdict == Verdict::TLE;
        const RowLimits limits{rowsOfWords, floods ? rowsOfAFlood : unlimitedRows};
        Description description = describeCase(result, judged.solution, limits);
        description.drop(Part::Purpose);
        print();
        print(description.page());
    }
    print();
    if (judged.verdict() == Verdict::AC) return;
    print(remarkFields(judged.diagnoses) + field("advice", wrap(judged.usualCauses)));
    print(plain(summarizeWarnings(judged.warnings, judged.solution)));
}

void printTestcase(const Cases& cases) {
    print("For LeetCode's Testcase box:");
    for (const Case& entry : cases) {
        print('"' + entry.puzzle.beginWord + '"');
        print('"' + entry.puzzle.endWord + '"');
        print("[\"" + join(entry.puzzle.wordList, "\",\"") + "\"]");
    }
}
