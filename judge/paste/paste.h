// Reads cases from text, by one law: all or nothing. cases/README.md has the rules.
#pragma once

#include "problem/problem.h"

struct TextError {
    size_t line;
    std::string reason;
};

// Adds the text's cases, if it has any, to `earlier`. Throws a TextError if anything that could
// belong to a case is left over.
Cases parseText(std::string_view text, Cases earlier = {});

// beginWord, BeginWord and begin_word are one name.
std::string normalizeKey(std::string_view key);
