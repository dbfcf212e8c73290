#include "commands/explain.h"

#include "commands/terminal.h"
#include "runner/crash_report.h"
#include "support/text.h"

namespace {

using Lines = std::vector<std::string>;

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

}  // namespace

std::string describeLadder(const Puzzle& puzzle, const Exploration& found) {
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

void sayFailure(const Case& failed, int expected, const Result& result) {
    std::string what = result.cause;
    if (result.verdict == Verdict::WA && result.actual) {
        what = "expected " + std::to_string(expected) + ", got " + std::to_string(*result.actual);
    }
    if (result.stage == Stage::SecondPass) what += " (second pass only)";
    if (result.stage == Stage::AfterEarlierCases) {
        what += " (passes alone, fails after earlier cases)";
    }
    say(result.verdict, failed.name + ": " + what);
}

void explainFailure(const Case& failed, int expected, const Result& result,
                    const Source& solution) {
    sayFailure(failed, expected, result);
    sayField("note", excerpt(splitLines(failed.note), 6, 400));
    sayField("input", describeInput(failed.puzzle));
    sayField("expected",
             {std::to_string(expected) + (failed.expected ? "" : " (the oracle's answer)")});
    sayField("actual", {result.actual ? std::to_string(*result.actual) : "no answer"});
    sayField("ladder", {describeLadder(failed.puzzle, explore(failed.puzzle))});
    sayField("prints", excerpt(splitLines(result.prints), 12));
    sayField("finding", excerpt(summarizeCrash(result.crashReport, solution), 8, 400));
    sayField("hint", describeStage(result));
}

void explainCompileError(const CompileError& error) {
    for (const std::string& line : excerpt(splitLines(error.what()), 40, 400)) say(line);
    if (contains(error.what(), "ladderJudge")) {
        say("The judge needs `class Solution { public: int ladderLength(string beginWord, "
            "string endWord, vector<string>& wordList); };`");
    }
    say(Verdict::CE, error.file + " does not compile");
}
