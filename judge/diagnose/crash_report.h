// Reads what a sanitizer or the C++ library says of a crash, and keeps the few lines that help.
#pragma once

#include "support/files.h"
#include "support/lists.h"

// Where the report of a sanitizer or the C++ library starts in a program's output; its size if
// there is none.
size_t crashReportStart(const std::string& output);

// A finding, other than that memory or the stack has run out.
bool namesBug(const std::string& report);

// The solution's own lines in the first stack of a report, innermost first and each once.
std::vector<size_t> ownLinesIn(const std::string& report, const Source& solution);

constexpr size_t codeInARow = 72;

// Empty if the solution has no such line.
std::string codeAt(size_t line, const Source& solution, size_t mostBytes = codeInARow);

// Each place is a line that starts with "file:line:", and a line with its code.
struct Crash {
    Lines finding{};  // for a use after free, also the place that freed it
    Lines callers{};
};

Crash summarizeCrash(const std::string& report, const Source& solution);
