// Reads what a sanitizer or the C++ library says of a crash, and keeps the few lines that help.
#pragma once

#include "support/files.h"
#include "support/lists.h"

// Where the report of a sanitizer or the C++ library starts in a program's output; its size if
// there is none.
size_t crashReportStart(const std::string& output);

// A finding, other than that memory or the stack has run out.
bool namesBug(const std::string& report);

struct Stack {
    std::vector<size_t> ownLines{};  // the solution's, innermost first and each once
    std::string copiedType{};        // the container that the innermost of them is copying, if any
    std::string recursingFunction{};
    size_t recursingLine = 0;  // 0 if no function is in the stack several times
};

// The first one in a report.
Stack parseStack(const std::string& report, const Source& solution);

constexpr size_t codeInARow = 72;

// Empty if the solution has no such line.
std::string codeAt(size_t line, const Source& solution, size_t mostBytes = codeInARow);

// Each place is a line that starts with "file:line:", and a line with its code.
struct Crash {
    Lines finding{};  // for a use after free, also the place that freed it
    Lines callers{};
};

Crash summarizeCrash(const std::string& report, const Source& solution);
