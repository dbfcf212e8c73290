#include "support/text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <sstream>

#ifdef __APPLE__
#include <xlocale.h>
constexpr const char* utf8Locale = "UTF-8";
#else
constexpr const char* utf8Locale = "C.UTF-8";
#endif

namespace {

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

// The size of the UTF-8 character that starts the text; 0 if it is broken or a control character.
size_t printableCharacterSize(std::string_view text) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, utf8Locale, nullptr);
    const locale_t usual = uselocale(utf8);
    std::mbstate_t state{};
    wchar_t code = 0;
    const size_t size = std::mbrtowc(&code, text.data(), text.size(), &state);
    uselocale(usual);
    const bool control = code < ' ' ? code != '\n' && code != '\t' : code >= 0x7F && code < 0xA0;
    return control || size > text.size() || code > 0x10FFFF ? 0 : size;
}

}  // namespace

bool isAlphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

bool startsWith(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

size_t findWord(std::string_view text, std::string_view word) {
    size_t at = text.find(word);
    while (at != std::string_view::npos && at > 0 &&
           (isAlphanumeric(text[at - 1]) || text[at - 1] == '_')) {
        at = text.find(word, at + 1);
    }
    return at;
}

std::string_view withoutLeading(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text = withoutLeading(text, spaces);
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::vector<std::string> splitLines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        lines.emplace_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::vector<std::string> splitWords(std::string_view text) {
    std::vector<std::string> words;
    std::istringstream stream{std::string(text)};
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

Lines firstFew(Lines lines, size_t count) {
    lines.resize(std::min(lines.size(), count));
    return lines;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string digest(const std::string& text) {
    return std::to_string(std::hash<std::string>()(text));
}

std::string environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string lineAt(std::string_view text, size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1);
}

std::string counted(size_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string withDecimals(double value, int decimals) {
    std::array<char, 64> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", decimals, value);
    return digits.data();
}

std::optional<int> wholeNumber(std::string_view text) {
    const std::string number(trimmed(text));
    if (number.empty() || number.find_first_not_of("0123456789+-.eE") != std::string::npos) {
        return std::nullopt;
    }
    char* end = nullptr;
    const long double value = std::strtold(number.c_str(), &end);
    if (*end != '\0' || value != std::floor(value) || std::abs(value) > INT_MAX) {
        return std::nullopt;
    }
    return static_cast<int>(value);
}

std::string shortened(std::string_view text, size_t maxBytes) {
    if (text.size() <= maxBytes) return std::string(text);
    while (maxBytes > 0 && continuesCharacter(text[maxBytes])) --maxBytes;
    return std::string(text.substr(0, maxBytes)) + "…";
}

std::string inQuotes(std::string_view text) { return '"' + shortened(text, 40) + '"'; }

std::string printable(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const size_t size = printableCharacterSize(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        if (size == 0) shown += {'\\', 'x', hexDigits[byte / 16], hexDigits[byte % 16]};
        shown += text.substr(0, size);
        text.remove_prefix(std::max<size_t>(size, 1));
    }
    return shown;
}

std::string shellWord(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+./:";
    if (lowercase(text).find_first_not_of(plain) == std::string::npos) return std::string(text);
    return "'" + replaced(text, "'", "'\\''") + "'";
}
