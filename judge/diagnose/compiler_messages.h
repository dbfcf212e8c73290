// Reads what the compiler says about a solution, and keeps the few lines that help. A finding
// starts with "file:line:", so that editors jump to it, and is followed by that line's code.
#pragma once

#include <optional>

#include "support/files.h"
#include "support/lists.h"

// The compiler's name for the line after the solution's last, where the judge calls it.
constexpr const char* judgesCall = "(the judge's call)";

// The first few errors, and advice. The first line alone gives the cause. `fallbackAdvice` is
// for an error in the code that has no advice of its own.
Lines summarizeCompileError(const std::string& messages, const Source& solution,
                            const Lines& fallbackAdvice = {});

// The first few warnings of the kinds that point at a bug.
Lines summarizeWarnings(const std::string& messages, const Source& solution);

struct VariableArray {
    std::string name;
    std::string place;
    size_t line;
};

// The variable-length arrays that g++ has warned of.
std::vector<VariableArray> variableArraysIn(const std::string& messages, const Source& solution);

// Why the compiler failed, if it was no fault of the source.
std::optional<std::string> machineFault(const std::string& messages, const std::string& source);
bool ranOutOfMemory(const std::string& messages);

// By its name.
bool isSourceInOtherLanguage(const std::string& path);
