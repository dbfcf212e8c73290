// The text of a case file: an object for one case, an array for more.
#pragma once

#include "problem/case.h"

// Throws a Refusal that starts with `name`.
CaseSet readJsonCases(const std::string& text, const std::string& name);
