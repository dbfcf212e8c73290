// Where a quoted word or a list starts. Nothing here knows any one language.
#include "paste/stages.h"

namespace {

constexpr size_t farthestValue = 200;

bool opensQuotedList(std::string_view text) {
    return text.substr(0, 1).find_first_of("[{(") == 0 &&
           quotedWordSize(trimLeft(text.substr(1), " \t\n")) != 0;
}

// What stands before the first value. It is nothing if that is more than a
// type or a constructor could be.
struct Lead {
    std::string code;
    std::string_view rest;
};

std::optional<Lead> leadBefore(std::string_view text) {
    std::string code;
    for (size_t at = 0; at < std::min(text.size(), farthestValue); ++at) {
        const std::string_view rest = text.substr(at);
        if (opensQuotedList(rest.substr(0, farthestValue + maxLetters)) ||
            quotedWordSize(rest) != 0) {
            return Lead{code, rest};
        }
        if (!isNameCharacter(rest[0]) && !contains(" \t\n.:=<>[]!&*@?(", rest.substr(0, 1))) break;
        code += rest[0];
    }
    return std::nullopt;
}

bool hasName(std::string_view code) {
    return std::any_of(code.begin(), code.end(), isNameCharacter);
}

// Not the end of one statement or label and the start of the next.
bool isOneExpression(const std::string& code) {
    if (!hasName(code)) return true;
    const std::string afterSign = replaceAll(trimLeft(code, " \t:"), "::", "");
    const Lines lines = splitLines(afterSign + " ");
    const auto goesOn = [](const std::string& line) {
        return trim(line).empty() || contains("=(", std::string(1, trim(line).back()));
    };
    return !contains(afterSign, ":") && std::all_of(lines.begin(), lines.end() - 1, goesOn);
}

}  // namespace

// Any other quote, such as one around a key or a whole case, is only punctuation.
size_t quotedWordSize(std::string_view text) {
    constexpr size_t npos = std::string_view::npos;
    const size_t close = startsWith(text, "\"") ? text.find_first_of(wordEnds, 1) : npos;
    if (close == npos || text[close] != '"') return 0;
    const std::string_view after = text.substr(close + 1);
    if (close == 1) return after.substr(0, 1).find_first_of(" \t\n,]") == 0 ? 2 : 0;
    return isSpelling(text[1]) && !startsWith(trimLeft(after, " "), ":") ? close + 1 : 0;
}

std::optional<std::string_view> skipToList(std::string_view text) {
    const std::optional<Lead> lead = leadBefore(text);
    if (!lead || lead->rest[0] == '"' || !isOneExpression(lead->code)) return std::nullopt;
    const bool isIndex =
        lead->rest[0] == '[' && !lead->code.empty() && isNameCharacter(lead->code.back());
    return isIndex ? std::nullopt : std::optional(lead->rest);
}

std::optional<std::string_view> skipToWord(std::string_view text) {
    const std::optional<Lead> lead = leadBefore(text);
    if (!lead || !isOneExpression(lead->code)) return std::nullopt;
    if (lead->code.empty() && lead->rest[0] != '[' && lead->rest[0] != '"') {
        return lead->rest.substr(1);  // word("a")
    }
    const bool followsSign = !hasName(lead->code) || trim(lead->code).back() == '=';
    return lead->rest[0] == '"' && followsSign ? std::optional(lead->rest) : std::nullopt;
}
