#include <algorithm>

#include "formats/json.h"

namespace {

// A case file's layout is our own, because the library's gives each of 5,000 words a line.
std::string wordListText(const Puzzle& puzzle, const std::string& indent) {
    constexpr size_t rowWidth = 84;
    const size_t perRow = std::max<size_t>(rowWidth / (puzzle.wordLength() + 4), 1);
    const bool wraps = puzzle.wordList.size() > perRow;
    std::string text = "[";
    for (size_t i = 0; i < puzzle.wordList.size(); ++i) {
        if (i > 0) text += ',';
        if (wraps && i % perRow == 0) {
            text += "\n  " + indent;
        } else if (i > 0) {
            text += ' ';
        }
        text += '"' + puzzle.wordList[i] + '"';
    }
    return text + (wraps ? "\n" + indent : "") + "]";
}

std::string objectText(const Case& entry, const std::string& indent) {
    const std::string inner = indent + "  ";
    std::vector<std::string> fields;
    const auto add = [&](const std::string& key, const std::string& value) {
        fields.push_back(inner + formatJsonString(key) + ": " + value);
    };
    if (!entry.note.empty()) add("note", formatJsonString(entry.note));
    add("beginWord", formatJsonString(entry.puzzle.beginWord));
    add("endWord", formatJsonString(entry.puzzle.endWord));
    add("wordList", wordListText(entry.puzzle, inner));
    if (entry.expected) add("expected", std::to_string(*entry.expected));
    const auto& [timeMs, memoryMb] = entry.ownLimits;
    if (timeMs) add("timeLimitMs", std::to_string(*timeMs));
    if (memoryMb) add("memoryLimitMb", std::to_string(*memoryMb));
    return indent + "{\n" + join(fields, ",\n") + "\n" + indent + "}";
}

}  // namespace

std::string formatCaseFile(const Cases& cases) {
    Lines objects;
    for (const Case& entry : cases) {
        objects.push_back(objectText(entry, cases.size() == 1 ? "" : "  "));
    }
    std::string text =
        cases.size() == 1 ? objects[0] + "\n" : "[\n" + join(objects, ",\n") + "\n]\n";
    checkSizeLimit(text.size(), "the file that " + cases[0].name + " would be saved as");
    return text;
}
