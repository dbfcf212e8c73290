// From the arguments to the settings.
#pragma once

#include <map>

#include "problem/problem.h"

// The options, and how each is written.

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

// What the user typed, taken apart: a command, its files, and options as NAME=value or --name
// value.

struct TypedLine {
    Spelling spelling;
    std::string command{};
    bool wantsHelp = false;
    bool wantsVersion = false;
    Lines files{};
    std::map<std::string, Lines> options{};  // each one's values, in the order given
};

// `arguments` start with the program's name. Options that were not typed come from the environment
// where they may. An unknown option is a Refusal.
TypedLine takenApart(const Lines& arguments);

// All that the user has asked for, checked before any work. An empty value means the default.

constexpr const char* defaultCompiler = "c++";

// CASES=shipped:large is the shipped cases/large, wherever that is.
constexpr std::string_view shippedMark = "shipped:";

// CASES=found:123456 is an input that the judge has shrunk, and keeps in its cache.
constexpr std::string_view foundMark = "found:";

struct Settings {
    std::string command;
    Spelling spelling;

    Lines solutions{};  // files and folders
    Lines cases{};
    std::string from{};
    LimitOverrides limits{};
    std::optional<bool> sanitize{};
    bool failFast = false;
    bool showAll = false;
    std::string report{};
    std::string compiler = defaultCompiler;
    std::string debugger{};
    std::string name{};
    std::optional<int> seed{};
    std::optional<int> rounds{};

    Lines warnings{};  // on what was given and is not used
    Lines refusals{};  // of bad values. They are not thrown, so that a report can hold them

    std::string folderForNewCases() const { return cases.empty() ? "cases/added" : cases[0]; }

    // The end of a heading: " with clang++", or nothing for the default.
    std::string withCompiler() const {
        return compiler == defaultCompiler ? "" : " with " + compiler;
    }
};

Settings settingsFrom(const TypedLine& line);
