#pragma once

#include "paste/token.h"

// Adds the tokens of any text. All those of a string inside JSON have `jsonLine` for their line.
void scanText(std::string_view text, std::optional<size_t> jsonLine, Findings& findings);
