#pragma once

#include "cases/case.h"

// Reads the text of a case file: one case or an array of them. Throws a Refusal that starts with
// `name` and gives the line.
Reading readJsonCases(const std::string& text, const std::string& name);
