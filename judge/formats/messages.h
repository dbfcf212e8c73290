// Reads what other programs say about a solution, and keeps the few lines that help. A finding
// starts with "file:line:", so that editors jump to it, and is followed by that line's code.
#pragma once

#include <optional>

#include "support/files.h"
#include "support/text.h"

// Where the report of a sanitizer or the C++ library starts in a program's output; its size if
// there is none.
size_t crashReportStart(const std::string& output);

// The finding, then the lines of the solution that led to it.
Lines summarizeCrash(const std::string& report, const Source& solution);

// The compiler's name for the line after the solution's last, where the judge calls it.
constexpr const char* judgesCall = "(the judge's call)";

// The first few errors, and advice. The first line alone gives the cause.
Lines summarizeCompileError(const std::string& messages, const Source& solution);

// The first few warnings of the kinds that point at a bug.
Lines summarizeWarnings(const std::string& messages, const Source& solution);

// An error for an initialised variable-length array, which LeetCode's clang rejects. g++ has no
// flag for that alone, only a warning for every such array.
std::optional<std::string> initialisedArrayError(const std::string& messages,
                                                 const Source& solution);

// Why the compiler failed, if it was no fault of the source.
std::optional<std::string> machineFault(const std::string& messages, const std::string& source);
