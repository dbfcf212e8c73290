#include "show/explain.h"

#include "formats/messages.h"
#include "show/terminal.h"
#include "support/text.h"

namespace {

// At most `maxItems` from the two ends, with a count of those between.
Lines withoutMiddle(Lines items, size_t maxItems, std::string_view noun) {
    if (items.size() <= maxItems + 1) return items;
    const auto kept = static_cast<std::ptrdiff_t>(maxItems / 2);
    const std::string gap = "… " + counted(items.size() - maxItems / 2 * 2, noun) + " …";
    items.insert(items.erase(items.begin() + kept, items.end() - kept), gap);
    return items;
}

Lines excerpt(Lines lines, size_t maxLines, size_t maxLineBytes = 200) {
    lines = withoutMiddle(std::move(lines), maxLines, "more line");
    for (std::string& line : lines) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        line = shortened(line, maxLineBytes);
    }
    return lines;
}

Lines describeInput(const Puzzle& puzzle) {
    Lines words;
    for (const std::string& word : puzzle.wordList) words.push_back(inQuotes(word));
    Lines lines{
        "beginWord = " + inQuotes(puzzle.beginWord) + ", endWord = " + inQuotes(puzzle.endWord),
        "wordList = [" + joined(withoutMiddle(words, 16, "more word"), ",") + "]"};
    if (!fitsLeetCode(puzzle)) lines.emplace_back("(beyond LeetCode's limits)");
    return lines;
}

Lines describeStage(const Result& result) {
    switch (result.stage) {
        case Stage::AfterEarlierCases:
            return {"LeetCode runs all its tests in one process, as the second pass does.",
                    "Look for a static or a global that one call leaves changed for the next."};
        case Stage::SecondPass:
            return {"The plain build gave the right answer, but LeetCode builds with sanitizers.",
                    "Look for undefined behaviour, such as a bad index or an unset variable."};
        case Stage::FirstPass:
            break;
    }
    return {};
}

void sayWhichCases(const Lines& names, const std::string& remark) {
    if (names.empty()) return;
    const size_t others = names.size() - 1;
    say(remark + ": " + names[0] + (others == 0 ? "" : " and " + counted(others, "other case")));
}

}  // namespace

std::string describeLadder(const Puzzle& puzzle) {
    const Exploration found = explore(puzzle);
    if (!found.ladder.empty()) {
        Lines words;
        for (const std::string& word : found.ladder) words.push_back(shortened(word, 40));
        return joined(withoutMiddle(words, 12, "more word"), " → ");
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

void sayDoubts(const Cases& cases) {
    Lines unanswered;
    Lines oversized;
    for (const Case& entry : cases) {
        if (entry.answer() != entry.oracle) {
            warn(entry.name + " looks wrong: it expects " + std::to_string(entry.answer()) +
                 ", but the oracle's answer is " + std::to_string(entry.oracle));
            sayField("ladder", {describeLadder(entry.puzzle)});
        }
        if (!entry.expected) unanswered.push_back(entry.name);
        if (!fitsLeetCode(entry.puzzle)) oversized.push_back(entry.name);
    }
    sayWhichCases(unanswered, "No \"expected\", so the oracle's answer is used");
    sayWhichCases(oversized, "Judged, but beyond LeetCode's limits");
}

void sayFailure(const Case& failed) {
    say(failed.result->verdict, failed.name + ": " + failed.result->reason());
}

void explainFailure(const Case& failed, const Source& solution) {
    const Result& result = *failed.result;
    sayFailure(failed);
    sayField("note", excerpt(splitLines(failed.note), 6, 400));
    sayField("input", describeInput(failed.puzzle));
    sayField("expected",
             {std::to_string(failed.answer()) + (failed.expected ? "" : " (the oracle's answer)")});
    sayField("actual", {result.actual ? std::to_string(*result.actual) : "no answer"});
    sayField("ladder", {describeLadder(failed.puzzle)});
    sayField("prints", excerpt(splitLines(result.prints), 12));
    for (const std::string& line : summarizeCrash(result.crashReport, solution)) say(line);
    sayField("hint", describeStage(result));
}

void explainCompileError(const std::string& messages, const Source& solution) {
    for (const std::string& line : summarizeCompileError(messages, solution)) say(line);
    say(Verdict::CE, solution.path + " does not compile");
}

void sayTestcase(const Cases& cases) {
    say("For LeetCode's Testcase box:");
    for (const Case& entry : cases) {
        say('"' + entry.puzzle.beginWord + '"');
        say('"' + entry.puzzle.endWord + '"');
        say("[\"" + joined(entry.puzzle.wordList, "\",\"") + "\"]");
    }
}

void saySummary(const Judgement& judgement) {
    const Tally tally(judgement.cases);
    std::string line = std::to_string(tally.accepted) + " of " +
                       counted(judgement.cases.size(), "case") + " accepted";
    if (tally.skipped > 0) line += ", " + std::to_string(tally.skipped) + " skipped";
    if (!judgement.refusals.empty()) {
        line += ", " + counted(judgement.refusals.size(), "file") + " refused";
    }
    line += "; slowest " + milliseconds(tally.slowest->result->timeMs) + " (" +
            tally.slowest->name + ")";
    // Cases that crash at once are gone before they can be measured.
    if (tally.peakMemoryMb > 0)
        line += ", peak memory " + withDecimals(tally.peakMemoryMb, 1) + " MB";
    say(judgement.verdict(), line);
}
