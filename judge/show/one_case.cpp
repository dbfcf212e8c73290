#include <algorithm>

#include "formats/messages.h"
#include "show/explain.h"

namespace {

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
std::string wordsWithin(size_t maxRows, const std::string& opening, const Words& words,
                        std::string_view separator, const std::string& closing) {
    for (size_t shown = maxRows * fieldWidth / 4;; --shown) {
        std::string text =
            opening + joined(withoutMiddle(words, shown, "more word"), separator) + closing;
        if (shown <= 2 || wrapped(text, maxRows + 1).size() <= maxRows) return text;
    }
}

Lines describeInput(const Puzzle& puzzle, size_t maxRows) {
    Words words;
    for (const std::string& word : puzzle.wordList) words.push_back(inQuotes(word));
    return Lines{"beginWord = " + inQuotes(puzzle.beginWord) +
                 ", endWord = " + inQuotes(puzzle.endWord)} +
           wrapped(wordsWithin(maxRows, "wordList = [", words, ",", "]"), maxRows);
}

Lines printedLines(const Result& result) {
    return splitLines(replaced(result.prints, "\r\n", "\n"));
}

// The last prints say most about a crash or a hang.
Lines printsWithin(size_t maxRows, const Result& result) {
    Lines lines = printedLines(result);
    if (maxRows == 1 && lines.size() > 1) lines = {"… " + lines.back()};
    lines = withoutMiddle(lines, maxRows - 1, "more line");
    for (std::string& line : lines) line = cutToWidth(line, fieldWidth);
    return lines;
}

std::string describeStage(const Result& result) {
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

Page describeAnswers(const Case& entry) {
    const std::optional<int> actual = entry.result->actual;
    return field("answer", {actual ? std::to_string(*actual) : "no answer"}) +
           field("expected", {std::to_string(entry.answer()) +
                              (entry.expected ? "" : " (the oracle's answer)")});
}

}  // namespace

std::string describeLadder(const Puzzle& puzzle, const Exploration& found, size_t maxRows) {
    if (!found.ladder.empty()) {
        Words words;
        for (const std::string& word : found.ladder) words.push_back(shortened(word, 40));
        return wordsWithin(maxRows, "", words, " → ", "");
    }
    const std::string beginWord = inQuotes(puzzle.beginWord);
    const std::string endWord = inQuotes(puzzle.endWord);
    if (!puzzle.lists(puzzle.endWord)) return "none: endWord " + endWord + " is not in wordList";
    if (found.reached.size() == 1) {
        return "none: no listed word is one letter away from " + beginWord;
    }
    return "none: " + beginWord + " leads to " + counted(found.reached.size() - 1, "word") +
           ", but not to " + endWord;
}

Line headline(const Case& entry) {
    const Result& result = *entry.result;
    return verdictLine(result.verdict,
                       entry.title() + (result.failed() ? ": " + result.reason() : ""));
}

Page describeFailure(const Case& failed, const Judgement& judgement, const Exploration& found,
                     size_t maxRows) {
    const Result& result = *failed.result;
    const size_t rows = std::max<size_t>(maxRows, 1);
    const size_t wordRows = std::min<size_t>(rows, 3);
    const size_t findingLines = maxRows == 0 ? 1 : std::max<size_t>(rows / 2 * 2, 2);
    const bool saysAnswers = result.verdict != Verdict::WA && maxRows >= 2;
    return Page{headline(failed)} +
           field("purpose", wrapped(failed.note, std::min(maxRows, wordRows))) +
           field("input", describeInput(failed.puzzle, wordRows)) +
           field("prints", printsWithin(rows, result)) +
           (saysAnswers ? describeAnswers(failed) : Page()) +
           field("ladder", wrapped(describeLadder(failed.puzzle, found, wordRows), wordRows)) +
           field("hint", wrapped(describeStage(result), rows)) +
           plain(firstFew(summarizeCrash(result.crashReport, judgement.solution), findingLines)) +
           plain(firstFew(summarizeWarnings(judgement.warnings, judgement.solution), findingLines));
}

void explainEveryCase(const Judgement& judgement) {
    constexpr size_t rowsOfAFlood = 20;
    for (const Case& entry : judgement.cases) {
        if (!entry.result) continue;
        const Result& result = *entry.result;
        const bool floods = result.verdict == Verdict::OLE || result.verdict == Verdict::TLE;
        say(Page{{}, headline(entry)} + field("input", describeInput(entry.puzzle, roomyRows)) +
            field("prints", floods ? printsWithin(rowsOfAFlood, result) : printedLines(result)) +
            describeAnswers(entry) +
            field("ladder", wrapped(describeLadder(entry.puzzle, explore(entry.puzzle), roomyRows),
                                    roomyRows)) +
            field("time", {milliseconds(result.timeMs)}) +
            field("hint", wrapped(describeStage(result), roomyRows)) +
            plain(summarizeCrash(result.crashReport, judgement.solution)));
    }
    say();
    if (judgement.verdict() == Verdict::AC) return;
    say(plain(summarizeWarnings(judgement.warnings, judgement.solution)));
}

void sayTestcase(const Cases& cases) {
    say("For LeetCode's Testcase box:");
    for (const Case& entry : cases) {
        say('"' + entry.puzzle.beginWord + '"');
        say('"' + entry.puzzle.endWord + '"');
        say("[\"" + joined(entry.puzzle.wordList, "\",\"") + "\"]");
    }
}
