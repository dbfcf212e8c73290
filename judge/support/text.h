// Small conversions between values and the text that people read and type.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

using Lines = std::vector<std::string>;

template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool isAlphanumeric(char c);
bool startsWith(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);
// As find, where it is not the end of a longer name.
size_t findWord(std::string_view text, std::string_view word);
std::string_view withoutLeading(std::string_view text, std::string_view characters);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);
Lines splitLines(std::string_view text);
std::vector<std::string> splitWords(std::string_view text);
Lines firstFew(Lines lines, size_t count);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// A short name that stands for the text, on this machine.
std::string digest(const std::string& text);

// Empty if it is not set.
std::string environmentVariable(const char* name);

// "line 3", for the line that holds the byte at `offset`.
std::string lineAt(std::string_view text, size_t offset);

// "1 word", "5,000 words".
std::string counted(size_t count, std::string_view noun);
std::string withDecimals(double value, int decimals);

// Reads "5" and "5.0" as 5. Anything that is not a whole number in an int's range gives nothing.
std::optional<int> wholeNumber(std::string_view text);

// At most `maxBytes` of the text, cut between characters, with "…" where some is left out.
std::string shortened(std::string_view text, size_t maxBytes);
std::string inQuotes(std::string_view text);

// Control characters and broken UTF-8 spelled out as \x1b, so that a terminal only displays them.
std::string printable(std::string_view text);

// The text as one word of a shell command.
std::string shellWord(std::string_view text);
