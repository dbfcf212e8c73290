#pragma once

#include "paste/token.h"

// Adds the tokens of an object that starts on `line`. One that only looks like JSON is read as
// text.
void scanJson(const std::string& json, size_t line, Findings& findings);
