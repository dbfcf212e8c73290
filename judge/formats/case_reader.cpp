// A case file is JSON. A paste is JSON, text, or some of each.
#include "formats/json.h"
#include "paste/paste.h"

namespace {

constexpr const char* whatToPaste = R"(
Nothing was taken from it. Paste each case as three lines, like these:
    "hit"
    "cog"
    ["hot","dot","dog","cog"])";

Cases withNames(Cases cases, const std::string& name, bool isArray) {
    for (size_t i = 0; i < cases.size(); ++i) {
        cases[i].name = isArray || cases.size() > 1 ? name + "#" + std::to_string(i + 1) : name;
    }
    return cases;
}

// A brace, a quoted key and a colon, perhaps in an array.
bool opensJson(std::string_view text) {
    constexpr size_t farthestColon = 200;
    text = trimLeft(text.substr(0, farthestColon), " \t\n[");
    if (!startsWith(text, "{")) return false;
    text = trimLeft(text.substr(1), " \t\n");
    if (!startsWith(text, "\"")) return false;
    return startsWith(trimLeft(text.substr(text.find('"', 1) + 1), " "), ":");
}

// The start of the next line that opens JSON, or the text's size.
size_t findJson(std::string_view text, size_t at) {
    while (at < text.size() && !opensJson(text.substr(at))) {
        at = std::min(text.find('\n', at), text.size() - 1) + 1;
    }
    return at;
}

Cases parseTextBetween(size_t start, size_t end, const JsonSource& source, Cases earlier) {
    try {
        return parseText(source.text.substr(start, end - start), std::move(earlier));
    } catch (const TextError& error) {
        constexpr size_t longestLine = 150;
        const size_t line = countNewlines(source.text.substr(0, start)) + error.line;
        throw InputError(
            source.name + ", line " + std::to_string(line) + ": " + error.reason + "\n    " +
            shorten(trim(splitLines(source.text).at(line - 1)), longestLine) + whatToPaste);
    }
}

Cases parseMixedText(const JsonSource& source) {
    Cases cases;
    for (size_t start = 0; start < source.text.size();) {
        size_t end = findJson(source.text, start);
        cases = parseTextBetween(start, end, source, std::move(cases));
        if (end < source.text.size())
            cases = findCases(source.parseAt(end), source, std::move(cases));
        start = end;
    }
    if (cases.empty()) throw InputError(source.name + ": contains no case" + whatToPaste);
    return cases;
}

// A comment before or after the JSON may hold an example, so that makes the paste mixed text.
std::optional<JsonNode> parseIfOnlyJson(const JsonSource& source) {
    if (!startsWithAny(trim(source.text), "[{")) return std::nullopt;
    try {
        size_t end = 0;
        JsonNode root = source.parseAt(end);
        if (trim(source.text.substr(end)).empty()) return root;
    } catch (const BrokenJson&) {
        // If it was meant to be JSON, parseMixedText says what is broken.
    }
    return std::nullopt;
}

}  // namespace

Cases parseCaseFile(const std::string& text, const std::string& name) {
    if (trim(text).empty()) throw InputError(name + ": is empty; write a case in it or delete it");
    const JsonSource source{text, name};
    const JsonNode root = source.parse();
    Cases cases = withNames(findCases(root, source), name, root.isArray());
    for (Case& entry : cases) entry.file = name;
    return cases;
}

Cases parsePaste(const std::string& text, const std::string& name) {
    const std::string lines = replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
    const JsonSource source{lines, name};
    const std::optional<JsonNode> root = parseIfOnlyJson(source);
    const Cases cases = root ? findCases(*root, source) : parseMixedText(source);
    return withNames(cases, name, /*isArray=*/false);
}
