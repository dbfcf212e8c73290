// Looking into text, and taking it apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/lists.h"

bool isDigit(char c);
bool isAlphanumeric(char c);
bool isNameCharacter(char c);
bool continuesCharacter(char byte);  // in UTF-8
bool startsWith(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);
bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
std::string_view withoutLeading(std::string_view text, std::string_view characters);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);
Lines splitLines(std::string_view text);
std::vector<std::string> splitWords(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// "a, b, c", with a count in place of those after the first twenty.
std::string listed(const Lines& names);

size_t lineEndsIn(std::string_view text);
