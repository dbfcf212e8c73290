#include "formats/paste_tokens.h"

#include <optional>
#include <utility>

#include "support/text.h"

namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

std::optional<Replacement> noiseAtStartOf(std::string_view text) {
    static constexpr Replacement replacements[] = {
        {"\r\n", "\n"}, {"\r", "\n"},   {"\u00A0", " "}, {"\u202F", " "}, {"\u3000", " "},
        {"\u200B", ""}, {"\uFEFF", ""}, {"“", "\""},     {"”", "\""},     {"‘", "\""},
        {"’", "\""},    {"'", "\""},    {"\\\"", "\""},  {"，", ","},     {"：", ":"},
        {"【", "["},    {"】", "]"},    {"```json", ""}, {"```", ""}};
    for (const Replacement& replacement : replacements) {
        if (text[0] == replacement.first[0] && startsWith(text, replacement.first)) {
            return replacement;
        }
    }
    return std::nullopt;
}

}  // namespace

std::string withoutCopyingNoise(std::string_view text, InStrings inStrings) {
    std::string clean;
    bool inString = false;
    while (!text.empty()) {
        if (text[0] == '"' && inStrings == InStrings::LeaveAlone) inString = !inString;
        const std::string_view kept = text.substr(0, inString && text[0] == '\\' ? 2 : 1);
        const std::optional<Replacement> noise = inString ? std::nullopt : noiseAtStartOf(text);
        clean += noise ? noise->second : kept;
        text.remove_prefix(noise ? noise->first.size() : kept.size());
    }
    return clean;
}
