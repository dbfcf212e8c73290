#pragma once

#include "problem/problem.h"

// Reads cases from whatever users copy, by the rule in cases/README.md. What it leaves out is
// named in a warning. Throws an InputError that starts with `name`.
CaseSet parsePaste(const std::string& text, const std::string& name);
