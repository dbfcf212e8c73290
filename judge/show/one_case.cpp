#include "show/one_case.h"

#include <algorithm>

#include "diagnose/compiler_messages.h"
#include "diagnose/crash_report.h"
#include "problem/oracle.h"
#include "show/terminal.h"
#include "support/columns.h"
#include "support/numbers.h"
#include "support/quoting.h"
#include "support/text.h"

namespace {

constexpr size_t unlimitedRows = SIZE_MAX;

// At most `maxItems` from the two ends, with a count of those between.
Lines withoutMiddle(const Lines& items, size_t maxItems, std::string_view noun) {
    if (items.size() <= maxItems + 1) return items;
    const auto first = static_cast<std::ptrdiff_t>(maxItems / 2);
    const auto last = static_cast<std::ptrdiff_t>(maxItems) - first;
    return Lines(items.begin(), items.begin() + first) +
           Lines{"… " + counted(items.size() - maxItems, noun) + " …"} +
           Lines(items.end() - last, items.end());
}

// As many of the words as `maxRows` hold.
Lines wordsWithin(size_t maxRows, const std::string& opening, const Words& words,
                  std::string_view separator, const std::string& closing) {
    constexpr size_t narrowestWord = 4;  // with its quotes or its arrow
    for (size_t shown = maxRows * fieldWidth / narrowestWord;; --shown) {
        Lines rows = wrapped(opening + joined(withoutMiddle(words, shown, "more word"), separator) +
                             closing);
        if (shown <= 2 || rows.size() <= maxRows) return rows;
    }
}

Lines describeInput(const Puzzle& puzzle, size_t maxRows) {
    Words words;
    for (const std::string& word : puzzle.wordList) words.push_back(inQuotes(word));
    return Lines{"beginWord = " + inQuotes(puzzle.beginWord) +
                 ", endWord = " + inQuotes(puzzle.endWord)} +
           wordsWithin(maxRows, "wordList = [", words, ",", "]");
}

// The last prints say most about a crash or a hang.
Lines printsWithin(size_t maxRows, const CaseResult& result) {
    Lines lines = splitLines(replaced(result.prints, "\r\n", "\n"));
    if (maxRows == unlimitedRows) return lines;
    lines = withoutMiddle(lines, maxRows - 1, "more line");
    for (std::string& line : lines) line = cutToWidth(line, fieldWidth);
    return lines;
}

// A case is aimed at a wrong answer, and says nothing of another fault. An example has no aim, and
// a generated small case catches far more than it was made for. A note's further lines are credits.
Lines helpfulPurpose(const CaseResult& result) {
    const Trial& trial = *result.trial;
    const bool isAimed = !holds({"examples", "small"}, trial.folderName());
    if (!isAimed || result.verdict != Verdict::WA || !result.crashReport.empty()) return {};
    return wrapped(trial.note.substr(0, trial.note.find('\n')));
}

std::string describeStage(const CaseResult& result) {
    switch (result.stage) {
        case Stage::AfterEarlierCases:
            return "Look for a static or a global that one call leaves for the next. LeetCode too "
                   "runs all its tests in one process.";
        case Stage::SecondPass:
            return "Look for undefined behaviour, such as a bad index. The plain build answered "
                   "rightly, but LeetCode builds with sanitizers.";
        case Stage::FirstPass:
            break;
    }
    return "";
}

Page describeAnswers(const CaseResult& result) {
    const Trial& trial = *result.trial;
    return field("answer", {result.actual ? std::to_string(*result.actual) : "no answer"}) +
           field("expected", {std::to_string(trial.answer()) +
                              (trial.expected ? "" : " (the oracle's answer)")});
}

std::string whyNoLadder(const Puzzle& puzzle, const Words& reached) {
    const std::string beginWord = inQuotes(puzzle.beginWord);
    const std::string endWord = inQuotes(puzzle.endWord);
    if (!puzzle.lists(puzzle.endWord)) return "endWord " + endWord + " is not in wordList";
    if (reached.size() == 1) return "no listed word is one letter away from " + beginWord;
    return beginWord + " leads to " + counted(reached.size() - 1, "word") + ", but not to " +
           endWord;
}

}  // namespace

Lines describeLadder(const Puzzle& puzzle, size_t maxRows) {
    constexpr size_t lettersShown = 20;
    const Exploration found = explore(puzzle);
    if (found.ladder.empty()) return wrapped("none: " + whyNoLadder(puzzle, found.reached));
    Words words;
    for (const std::string& word : found.ladder) words.push_back(shortened(word, lettersShown));
    return wordsWithin(maxRows, "", words, " → ", "");
}

Line headline(const CaseResult& result) {
    return verdictLine(result.verdict,
                       result.trial->title() + (result.failed() ? ": " + result.reason() : ""));
}

void Description::drop(Part part) {
    parts = those(parts, [&](const auto& kept) { return kept.first != part; });
}

Page Description::page() const {
    Page whole;
    for (const auto& [part, lines] : parts) append(whole, lines);
    return whole;
}

Description describeCase(const CaseResult& result, const Source& solution, Room room) {
    const Trial& trial = *result.trial;
    Description description;
    description.add(Part::Essential, {headline(result)});
    description.add(Part::Purpose, field("purpose", helpfulPurpose(result)));
    description.add(Part::Essential, field("input", describeInput(trial.puzzle, room.forWords)));
    description.add(Part::Prints, field("prints", printsWithin(room.forPrints, result)));
    description.add(Part::Answers, describeAnswers(result));
    description.add(Part::Ladder, field("ladder", describeLadder(trial.puzzle, room.forWords)));
    description.add(Part::Time, field("time", {milliseconds(result.timeMs)}));
    description.add(Part::Essential, field("hint", wrapped(describeStage(result))));
    const Crash crash = summarizeCrash(result.crashReport, solution);
    description.add(Part::Essential, plain(crash.finding));
    description.add(Part::Callers, plain(crash.callers));
    return description;
}

void explainEveryCase(const JudgedSolution& judged) {
    constexpr size_t rowsOfWords = 8;
    constexpr size_t rowsOfAFlood = 20;
    for (const CaseResult& result : judged.results) {
        const bool floods = result.verdict == Verdict::OLE || result.verdict == Verdict::TLE;
        const Room room{rowsOfWords, floods ? rowsOfAFlood : unlimitedRows};
        Description description = describeCase(result, judged.solution, room);
        description.drop(Part::Purpose);
        say();
        say(description.page());
    }
    say();
    if (judged.verdict() == Verdict::AC) return;
    say(remarkFields(judged.diagnoses));
    say(plain(summarizeWarnings(judged.warnings, judged.solution)));
}

void sayTestcase(const Cases& cases) {
    say("For LeetCode's Testcase box:");
    for (const Case& entry : cases) {
        say('"' + entry.puzzle.beginWord + '"');
        say('"' + entry.puzzle.endWord + '"');
        say("[\"" + joined(entry.puzzle.wordList, "\",\"") + "\"]");
    }
}
