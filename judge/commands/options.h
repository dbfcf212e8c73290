// The options, and how each is written.
#pragma once

#include "support/lists.h"

struct Option {
    std::string_view name;
    std::string_view value;
    std::string_view commands;
    std::string_view help;

    std::string longName() const;  // "--time-limit-ms"
    bool isFlag() const { return value == "0|1"; }
    bool serves(const std::string& command) const;
};

// An option has a row for each of its meanings.
constexpr Option allOptions[] = {
    {"SOLUTION", "FILE", "judge run debug stress bench", "Your file; default ours"},
    {"CASES", "PATH", "judge", "Cases to judge; default shipped and cases/added"},
    {"CASES", "PATH", "run", "Cases to run; default the two examples"},
    {"CASES", "PATH", "debug", "The case to open; default the first example"},
    {"CASES", "PATH", "bench", "Cases to time; default shipped:large"},
    {"CASES", "FOLDER", "add stress", "Where to save; default cases/added"},
    {"FROM", "FILE", "run debug add", "Pasted text; - is standard input"},
    {"TIME_LIMIT_MS", "N", "judge run stress bench", "CPU time for a case; default 2000"},
    {"MEMORY_LIMIT_MB", "N", "judge run stress bench", "Peak resident memory; default 256"},
    {"SANITIZE", "0|1", "judge run stress", "0 runs the second pass without sanitizers"},
    {"SANITIZE", "0|1", "debug", "1 builds with sanitizers, and stops at their finding"},
    {"SANITIZE", "0|1", "bench", "1 times with sanitizers, as LeetCode does"},
    {"FAIL_FAST", "0|1", "judge", "Stop at the first failing case"},
    {"SHOW_ALL", "0|1", "judge", "List every failure and compiler message"},
    {"REPORT", "FILE", "judge", "Run every case and write a JSON report"},
    {"REPORT", "FILE", "bench", "Write the times as a JSON report"},
    {"CXX", "COMMAND", "judge run debug stress bench",
     "Compiler and flags; default $CXX, else c++"},
    {"DEBUGGER", "COMMAND", "debug", "The debugger; default gdb or lldb"},
    {"NAME", "NAME", "add", "The new file's name; default the two words"},
    {"SEED", "N", "stress", "The same seed gives the same run"},
    {"ROUNDS", "N", "stress", "How many inputs to try; default 5000"},
};

// By either of its names. An unknown one is a Refusal.
Option optionNamed(std::string_view name);

Lines commandsServedBy(const std::string& name);
bool isOptionOf(const std::string& command, const std::string& name);

// "SEED=1"
bool looksLikeAssignment(const std::string& argument);

// The judge writes commands and options in the form that the user typed.
struct Spelling {
    std::string program;
    bool usesAssignments = false;

    std::string of(const std::string& name) const;
    std::string assignment(const std::string& name, const std::string& value) const;
};
