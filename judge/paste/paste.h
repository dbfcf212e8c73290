// Reads cases from text, by one law: all or nothing. cases/README.md has the rules.
#pragma once

#include "problem/problem.h"

struct TextError {
    size_t line;
    std::string reason;
};

// A case that may still break the problem's rules.
struct FoundCase : Case {
    size_t place;  // its line in text, or its offset in JSON
};

using FoundCases = std::vector<FoundCase>;

// Throws a TextError if anything that could belong to a case is left over.
FoundCases parseText(std::string_view text);

// beginWord, BeginWord and begin_word are one name.
std::string normalizeKey(std::string_view key);
