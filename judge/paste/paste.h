// Reads cases from text, by one law: all or nothing. cases/README.md has the rules.
#pragma once

#include "problem/problem.h"

struct TextError {
    size_t line;
    std::string reason;
};

// A case that may still break the problem's rules.
struct FoundCase : Case {
    size_t line;
};

using FoundCases = std::vector<FoundCase>;

// Throws a TextError if anything that could belong to a case is left over.
FoundCases parseText(std::string_view text);

// How often it has two words and a list, even if the rules refuse it.
size_t countCases(std::string_view text);

enum class Argument { Unnamed, BeginWord, EndWord, WordList };

// By any of its usual names, such as start or target. The key must be normalized.
Argument argumentNamed(const std::string& key);

// beginWord, BeginWord and begin_word are one name.
std::string normalizeKey(std::string_view key);
