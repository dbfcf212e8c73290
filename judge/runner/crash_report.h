// Reads what a sanitizer or the C++ library prints when it stops a program.
#pragma once

#include <string>
#include <vector>

#include "runner/toolchain.h"

// Where such a report starts in a program's standard error; its size if there is none.
size_t crashReportStart(const std::string& errors);

// The finding in a line or two, then the lines of the solution that led to it.
std::vector<std::string> summarizeCrash(const std::string& report, const Source& solution);
