// Reads cases from whatever users copy, by one rule:
//
//   Two quoted words and a list of quoted words make a case. Its answer is the number under the
//   Expected that follows or, if there is none, under Output. Explanations and prints are skipped.
//
// Text that is JSON is read as a case file.
#pragma once

#include "cases/case.h"

// Throws a Refusal that starts with `name`.
Reading readPaste(const std::string& text, const std::string& name);
