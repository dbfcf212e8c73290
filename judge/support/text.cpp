#include <algorithm>
#include <cctype>
#include <sstream>

#include "support/support.h"

bool isDigit(char c) { return c >= '0' && c <= '9'; }

bool isNameCharacter(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

bool startsWith(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

bool startsWithAny(std::string_view text, std::string_view characters) {
    return text.substr(0, 1).find_first_of(characters) == 0;
}

bool endsWith(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && text.substr(text.size() - suffix.size()) == suffix;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return contains(text, part); });
}

std::string_view trimLeft(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view trimRight(std::string_view text, std::string_view characters) {
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    return trimRight(trimLeft(text, spaces), spaces);
}

std::string toLower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string replaceAll(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string eraseSpans(std::string text, std::string_view opening, char closing) {
    for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening)) {
        text.erase(at, std::min(text.find(closing, at), text.size()) - at + 1);
    }
    return text;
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

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

size_t countNewlines(std::string_view text) {
    return static_cast<size_t>(std::count(text.begin(), text.end(), '\n'));
}

std::string joinFirstFew(const Lines& names) {
    constexpr size_t mostNames = 20;
    std::string shown = join(takeFirst(names, mostNames), ", ");
    if (names.size() <= mostNames) return shown;
    return shown + " and " + std::to_string(names.size() - mostNames) + " more";
}
