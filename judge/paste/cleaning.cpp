#include <cctype>
#include <utility>

#include "paste/tokens.h"

namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr Replacement replacements[] = {
    {"\r", ""},       {"\u00A0", " "}, {"\u202F", " "},  {"\u3000", " "},   {"\u200B", ""},
    {"\uFEFF", ""},   {"“", "\""},     {"”", "\""},      {"‘", "\""},       {"’", "\""},
    {"'", "\""},      {"，", ","},     {"：", ":"},      {"【", "["},       {"】", "]"},
    {"\\\"", "\""},   {"\\n", " "},    {"\\[", "["},     {"\\]", "]"},      {"`", ""},
    {"&quot;", "\""}, {"&#34;", "\""}, {"&#x22;", "\""}, {"&apos;", "\""},  {"&#39;", "\""},
    {"&#x27;", "\""}, {"&#91;", "["},  {"&#93;", "]"},   {"&ldquo;", "\""}, {"&rdquo;", "\""},
    {"&#61;", "="},   {"&nbsp;", " "}, {"&#160;", " "},  {"&lt;", "<"},     {"&gt;", ">"}};

// Not the code i<n; f("a") > 0: a tag has no brackets and no commas.
size_t htmlTagSize(std::string_view text) {
    constexpr size_t longestTag = 500;
    const size_t end = text.substr(0, longestTag).find_first_of("<>\n(){}[],", 1);
    if (end == std::string_view::npos || text[end] != '>') return 0;
    const std::string_view inside = trimLeft(text.substr(1, end), "/");
    return std::isalpha(static_cast<unsigned char>(inside[0])) != 0 ? end + 1 : 0;
}

// Any other character stands for itself.
Replacement replacementAt(std::string_view text) {
    if (text[0] == '<' && htmlTagSize(text) > 0) {
        // A tag that starts a new block parts two words. Any other may stand inside a word.
        const std::string_view tag = text.substr(0, htmlTagSize(text));
        return {tag, containsAny(tag, {"<br", "<p", "<div", "<li", "<td"}) ? " " : ""};
    }
    if (startsWith(text, "\x1b[")) {  // a terminal's colour code
        const size_t last = std::min(text.find_first_not_of("0123456789;?", 2), text.size());
        return {text.substr(0, startsWith(text.substr(last), "\n") ? last : last + 1), ""};
    }
    for (const Replacement& replacement : replacements) {
        if (text[0] == replacement.first[0] && startsWith(text, replacement.first)) {
            return replacement;
        }
    }
    return {text.substr(0, 1), text.substr(0, 1)};
}

}  // namespace

// A list may go on in a comment's next line, so that line loses its margin. A comment's first line
// keeps it, and so breaks a list in which a word is commented out.
std::string cleanText(std::string_view text) {
    constexpr std::string_view marginMarks = "/*#>";
    std::string clean;
    bool followsComment = false;
    for (const std::string& line : splitLines(text)) {
        std::string_view rest = trimLeft(line, " \t");
        const bool isComment = startsWithAny(rest, marginMarks);
        if (isComment && followsComment) rest = trimLeft(rest, marginMarks);
        followsComment = isComment;
        while (!rest.empty()) {
            const auto [noise, plain] = replacementAt(rest);
            clean += plain;
            rest.remove_prefix(noise.size());
        }
        clean += '\n';
    }
    return clean;
}
