// The layout is our own because the library's puts each of 5,000 words on a line to itself.
#include "cases/json_writer.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/text.h"

namespace {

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
    const auto add = [&](std::string_view key, const std::string& value) {
        fields.push_back(inner + jsonMember(key, value));
    };
    if (!entry.note.empty()) add("note", jsonString(entry.note));
    add("beginWord", jsonString(entry.puzzle.beginWord));
    add("endWord", jsonString(entry.puzzle.endWord));
    add("wordList", wordListText(entry.puzzle, inner));
    if (entry.expected) add("expected", std::to_string(*entry.expected));
    if (entry.timeLimitMs) add("timeLimitMs", std::to_string(*entry.timeLimitMs));
    if (entry.memoryLimitMb) add("memoryLimitMb", std::to_string(*entry.memoryLimitMb));
    return indent + "{\n" + joined(fields, ",\n") + "\n" + indent + "}";
}

}  // namespace

std::string caseFileText(const std::vector<Case>& cases) {
    if (cases.size() == 1) return objectText(cases[0], "") + "\n";
    std::vector<std::string> objects;
    objects.reserve(cases.size());
    for (const Case& entry : cases) objects.push_back(objectText(entry, "  "));
    return "[\n" + joined(objects, ",\n") + "\n]\n";
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonMember(std::string_view key, const std::string& json) {
    return jsonString(key) + ": " + json;
}
