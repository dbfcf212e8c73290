#include <cctype>
#include <optional>
#include <utility>

#include "paste/stages.h"

namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr Replacement replacements[] = {
    {"\r\n", "\n"},   {"\r", "\n"},    {"\u00A0", " "},  {"\u202F", " "},   {"\u3000", " "},
    {"\u200B", ""},   {"\uFEFF", ""},  {"“", "\""},      {"”", "\""},       {"‘", "\""},
    {"’", "\""},      {"'", "\""},     {"，", ","},      {"：", ":"},       {"【", "["},
    {"】", "]"},      {"\\\"", "\""},  {"\\n", " "},     {"\\[", "["},      {"\\]", "]"},
    {"```json", ""},  {"```", ""},     {"&quot;", "\""}, {"&#34;", "\""},   {"&#x22;", "\""},
    {"&apos;", "\""}, {"&#39;", "\""}, {"&#x27;", "\""}, {"&ldquo;", "\""}, {"&rdquo;", "\""},
    {"&#91;", "["},   {"&#93;", "]"},  {"&#61;", "="},   {"&nbsp;", " "},   {"&#160;", " "},
    {"&lt;", " "},    {"&gt;", " "}};

// A tag that starts a new block parts the words around it. Any other may stand inside a word.
std::optional<Replacement> htmlTagAtStartOf(std::string_view text) {
    constexpr size_t longestTag = 500;
    const size_t end = text.substr(0, longestTag).find_first_of("<>\n", 1);
    if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
    const std::string_view inside = trimLeft(text.substr(1, end), "/");
    if (std::isalpha(static_cast<unsigned char>(inside[0])) == 0) return std::nullopt;
    const std::string name = toLower(inside.substr(0, inside.find_first_of(" />")));
    return Replacement(text.substr(0, end + 1),
                       contains(" br p pre div li td ", " " + name + " ") ? " " : "");
}

std::optional<Replacement> noiseAtStartOf(std::string_view text) {
    if (isAlphanumeric(text[0]) || text[0] == ' ' || text[0] == '\n') return std::nullopt;
    if (text[0] == '<') return htmlTagAtStartOf(text);
    if (startsWith(text, "\x1b[")) {  // a terminal's colour code
        const size_t last = text.find_first_not_of("0123456789;?", 2);
        return Replacement(text.substr(0, last == std::string_view::npos ? last : last + 1), "");
    }
    for (const Replacement& replacement : replacements) {
        if (text[0] == replacement.first[0] && startsWith(text, replacement.first)) {
            return replacement;
        }
    }
    return std::nullopt;
}

// A brace, a quoted key and a colon.
bool opensObject(std::string_view text) {
    constexpr size_t farthestColon = 200;
    if (text[0] != '{') return false;
    text = text.substr(1, farthestColon);
    for (;;) {
        text = trimLeft(text, " \t\r\n\u00A0");
        const std::string_view commentEnd = startsWith(text, "//") ? "\n" : "*/";
        if (!startsWith(text, "/") || !contains(text, commentEnd)) break;
        text.remove_prefix(text.find(commentEnd) + commentEnd.size());
    }
    const size_t keyEnd = text.find_first_of(":,}");
    if (keyEnd == std::string_view::npos || text[keyEnd] != ':') return false;
    return text[0] == '"' || noiseAtStartOf(text).value_or(Replacement()).second == "\"";
}

// Where the reading stands within a JSON object.
struct Nesting {
    size_t openBraces = 0;
    bool inString = false;

    void pass(char c) {
        if (c == '"') inString = !inString;
        if (c == '\n') inString = false;
        if (c == '{' && !inString) ++openBraces;
        if (c == '}' && !inString) --openBraces;
    }
};

}  // namespace

CleanText cleanPastedText(std::string_view text) {
    constexpr std::string_view commentLeaders = " \t/*#>";
    CleanText clean;
    Nesting json;
    while (!text.empty()) {
        if (json.openBraces > 0) {
            json.pass(text[0]);
            if (json.openBraces == 0) clean.objects.rbegin()->second = clean.text.size() + 1;
        } else if (opensObject(text)) {
            clean.objects[clean.text.size()] = std::string::npos;
            json.openBraces = 1;
        }
        const std::string_view kept = text.substr(0, json.inString && text[0] == '\\' ? 2 : 1);
        const std::optional<Replacement> noise =
            json.inString ? std::nullopt : noiseAtStartOf(text);
        clean.text += noise ? noise->second : kept;
        text.remove_prefix(noise ? noise->first.size() : kept.size());
        const bool opensLine = !clean.text.empty() && clean.text.back() == '\n';
        if (opensLine && json.openBraces == 0) text = trimLeft(text, commentLeaders);
    }
    return clean;
}
