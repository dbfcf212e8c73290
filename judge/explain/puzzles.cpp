// A puzzle and its right answer, in a few rows.
#include "explain/explain.h"

namespace {

std::string formatList(const Words& words) {
    return words.empty() ? "[]" : "[\"" + join(words, "\",\"") + "\"]";
}

}  // namespace

Lines withoutMiddle(const Lines& items, size_t maxItems, std::string_view noun) {
    if (items.size() <= maxItems + 1) return items;
    const auto first = static_cast<std::ptrdiff_t>(maxItems / 2);
    const auto last = static_cast<std::ptrdiff_t>(maxItems) - first;
    return Lines(items.begin(), items.begin() + first) +
           Lines{"… " + pluralize(items.size() - maxItems, noun) + " …"} +
           Lines(items.end() - last, items.end());
}

bool listFits(const Puzzle& puzzle, size_t maxRows) {
    constexpr size_t marksAroundWord = 3;
    return puzzle.wordList.size() * (puzzle.wordLength() + marksAroundWord) < maxRows * fieldWidth;
}

Lines describeInput(const Puzzle& puzzle, size_t maxRows) {
    const std::string ends =
        "beginWord = " + quote(puzzle.beginWord) + ", endWord = " + quote(puzzle.endWord);
    const std::string list = listFits(puzzle, maxRows)
                                 ? "wordList = " + formatList(puzzle.wordList)
                                 : pluralize(puzzle.wordList.size(), "word") + " listed";
    const std::string oneRow = ends + ", " + list;
    return displayWidth(oneRow) <= fieldWidth ? Lines{oneRow} : Lines{ends, list};
}

std::string summarizeInput(const Puzzle& puzzle) {
    return quote(puzzle.beginWord) + " to " + quote(puzzle.endWord) + " in " +
           (listFits(puzzle, 1) ? formatList(puzzle.wordList)
                                : pluralize(puzzle.wordList.size(), "word"));
}

Lines describeLevels(const Puzzle& puzzle, size_t maxRows) {
    if (!listFits(puzzle, maxRows)) return {};
    const Exploration found = explore(puzzle);
    Words words = found.reached;
    size_t end = 0;
    for (size_t level = 1; level <= found.levelEnds.size(); ++level) {
        words[end].insert(0, (level == 1 ? "" : "| ") + std::to_string(level) + " ");
        end = found.levelEnds[level - 1];
        if (level == found.ladder.size()) break;
    }
    return {"should be: " + join(takeFirst(words, end), " ")};
}

std::string whyNoLadder(const Puzzle& puzzle) {
    const std::string beginWord = quote(puzzle.beginWord);
    const std::string endWord = quote(puzzle.endWord);
    if (!puzzle.lists(puzzle.endWord)) return "endWord " + endWord + " is not in wordList";
    const size_t reached = explore(puzzle).reached.size() - 1;
    if (reached == 0) return "no listed word is one letter away from " + beginWord;
    return beginWord + " leads to " + pluralize(reached, "word") + ", but not to " + endWord;
}

Lines describeLadder(const Puzzle& puzzle) {
    constexpr size_t lettersShown = 20;
    Words words = explore(puzzle).ladder;
    if (words.empty()) return {"none: " + whyNoLadder(puzzle)};
    for (std::string& word : words) word = shorten(word, lettersShown);
    constexpr size_t narrowestWord = 4;  // with its arrow
    for (size_t shown = rowsOfWords * fieldWidth / narrowestWord;; --shown) {
        Lines rows = wrap(join(withoutMiddle(words, shown, "more word"), " → "));
        if (shown <= 2 || rows.size() <= rowsOfWords) return rows;
    }
}

std::string adviceOnWrongCase(const Trial& trial) {
    if (trial.puzzle.lists(trial.puzzle.endWord)) return "Correct the answer or the words";
    return "Add " + quote(trial.puzzle.endWord) + " to wordList, or correct the answer";
}

Page describeExpected(const Trial& trial) {
    const std::string source = trial.expected ? "" : " (the oracle's answer)";
    return field("expected", {std::to_string(trial.answer()) + source});
}

Page describeTestcase(const Cases& cases) {
    Lines lines;
    for (const Case& entry : cases) {
        const auto& [beginWord, endWord, wordList] = entry.puzzle;
        append(lines, {'"' + beginWord + '"', '"' + endWord + '"', formatList(wordList)});
    }
    return verbatim("For LeetCode's Testcase box:\n" + join(lines, "\n"));
}
