// A command's NAME=value arguments, which carry the make variables of the same names.
// An empty value means the default. A bad one is a Refusal.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/case.h"

struct Option {
    std::string_view name;
    std::string_view commands;
    std::string_view help;
};

// The Makefile reads this table too, so each row stays on one line.
constexpr Option allOptions[] = {
    {"SOLUTION", "judge stress bench", "The file to judge; default ours"},
    {"CASES", "judge add stress bench", "Cases to read, or the folder to save in"},
    {"TIME_LIMIT_MS", "judge stress bench", "CPU time for a case; default 2000"},
    {"MEMORY_LIMIT_MB", "judge stress bench", "Peak resident memory; default 256"},
    {"SANITIZE", "judge stress", "0 builds the second pass without sanitizers"},
    {"FAIL_FAST", "judge", "Stop at the first failing case"},
    {"REPORT", "judge", "Write a JSON report to this file"},
    {"CXX", "judge stress bench", "The compiler, with any flags; default c++"},
    {"FROM", "add", "A file of pasted text"},
    {"NAME", "add", "The name of the new file"},
    {"SEED", "stress", "The same seed gives the same run"},
    {"ROUNDS", "stress", "How many inputs to try; default 5000"},
};

class Options {
public:
    explicit Options(const std::vector<std::string>& arguments);

    std::string text(const std::string& name, const std::string& fallback = "") const;
    std::string path(const std::string& name, const std::string& fallback = "") const;
    std::optional<int> number(const std::string& name, int lowest) const;
    std::optional<bool> flag(const std::string& name) const;

    std::string solution() const { return path("SOLUTION", "solution/solution.cpp"); }
    std::string cases() const { return path("CASES", "cases"); }
    std::string compiler() const { return text("CXX", "c++"); }
    std::string folderForNewCases() const { return path("CASES", "cases/added"); }
    GivenLimits limits() const {
        return {number("TIME_LIMIT_MS", 1), number("MEMORY_LIMIT_MB", 1)};
    }

    // The make command that judges `cases` with these settings.
    std::string judgeCommand(const std::string& cases) const;

private:
    std::map<std::string, std::string> values_;
};
