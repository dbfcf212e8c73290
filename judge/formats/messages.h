// Reads what other programs say about a solution, and keeps the few lines that help.
#pragma once

#include <string>
#include <vector>

#include "support/files.h"

// Where the report of a sanitizer or the C++ library starts in a program's output; its size if
// there is none.
size_t crashReportStart(const std::string& output);

// The finding in a line or two, then the lines of the solution that led to it.
std::vector<std::string> summarizeCrash(const std::string& report, const Source& solution);
