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

// A tag has brackets and quotes only in the values of its attributes. Not so i<n; f("a") > 0.
bool holdsCode(std::string_view inside) {
    for (size_t at = 0; at < inside.size(); ++at) {
        const bool opensValue =
            at > 0 && inside[at - 1] == '=' && contains("\"'", inside.substr(at, 1));
        if (opensValue) {
            at = std::min(inside.find(inside[at], at + 1), inside.size());
        } else if (contains("(){};\"'", inside.substr(at, 1))) {
            return true;
        }
    }
    return false;
}

// A tag that starts a new block parts the words around it. Any other may stand inside a word.
std::optional<Replacement> htmlTagAtStartOf(std::string_view text) {
    constexpr size_t longestTag = 500;
    const size_t end = text.substr(0, longestTag).find_first_of("<>\n", 1);
    if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
    const std::string_view inside = trimLeft(text.substr(1, end), "/");
    if (std::isalpha(static_cast<unsigned char>(inside[0])) == 0) return std::nullopt;
    if (holdsCode(inside)) return std::nullopt;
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

// Follows the comments of any language that starts them with //, /* or #.
class CommentTracker {
public:
    bool isOpen() const { return open_ != Comment::None; }

    // Whether the first character of the text is part of a comment. Call it for each in turn.
    bool pass(std::string_view text) {
        const char before = std::exchange(last_, text[0]);
        if (!isOpen()) {
            open_ = commentAtStartOf(text, before);
            return isOpen();
        }
        const bool endsLine = open_ == Comment::Line && (text[0] == '\n' || text[0] == '\r');
        const bool endsBlock = open_ == Comment::Block && before == '*' && text[0] == '/';
        if (endsLine || endsBlock) open_ = Comment::None;
        return !endsLine;
    }

private:
    enum class Comment { None, Line, Block };

    // Not in https://a.b, cases/*.json, C# or Case #1.
    static Comment commentAtStartOf(std::string_view text, char before) {
        if (text[0] == '/') {
            if (startsWith(text, "//") && before != ':') return Comment::Line;
            if (startsWith(text, "/*") && !isAlphanumeric(before)) return Comment::Block;
        }
        if (text[0] != '#' || (text.size() > 1 && isDigit(text[1]))) return Comment::None;
        return contains(" \t\r\n,;[({", std::string(1, before)) ? Comment::Line : Comment::None;
    }

    Comment open_ = Comment::None;
    char last_ = '\n';
};

}  // namespace

void CleanText::append(std::string_view more, bool isComment) {
    for (const char c : more) {
        const bool isBlank = c == ' ' || c == '\t' || c == '\n';
        text += c;
        code += isBlank || !isComment ? c : ' ';
        comments += isBlank || isComment ? c : ';';
    }
}

CleanText cleanPastedText(std::string_view text) {
    constexpr std::string_view commentLeaders = " \t/*#>";
    CleanText clean;
    Nesting json;
    CommentTracker comments;
    bool isComment = false;
    bool isInMargin = false;
    while (!text.empty()) {
        if (json.openBraces == 0) isComment = comments.pass(text);
        isInMargin = isInMargin && contains(commentLeaders, text.substr(0, 1));
        if (isInMargin) {
            text.remove_prefix(1);
            continue;
        }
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
        clean.append(noise ? noise->second : kept, isComment);
        text.remove_prefix(noise ? noise->first.size() : kept.size());
        const bool opensLine = !clean.text.empty() && clean.text.back() == '\n';
        isInMargin = opensLine && (json.openBraces == 0 || isComment);
    }
    clean.endsInComment = comments.isOpen();
    return clean;
}
