// From the arguments to the settings.
#pragma once

#include <map>

#include "problem/problem.h"

struct Settings;

struct Option {
    struct Meaning {
        std::string_view commands;
        std::string_view help;
    };

    std::string name;
    std::string value;

    // Puts a value into the settings. For a bad one it throws an InputError, such as "must be 0 or
    // 1".
    void (*store)(Settings&, const std::string&);
    std::vector<Meaning> meanings;

    std::string longName() const;  // "--time-limit-ms"
    bool isFlag() const { return value == "0|1"; }
    Lines commands() const;
    bool appliesTo(const std::string& command) const { return contains(commands(), command); }
};

const std::vector<Option>& allOptions();

// Finds an option by "SEED" or "--seed". An unknown name is an InputError.
Option findOption(std::string_view name);

// Whether the argument has the form of "SEED=1".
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

struct ParsedArguments {
    Spelling spelling;
    std::string command{};
    bool wantsHelp = false;
    bool wantsVersion = false;
    Lines files{};
    std::map<std::string, Lines> options{};  // each one's values, in the order given
};

// `arguments` start with the program's name. Options that were not typed come from the environment
// where they may. An unknown option is an InputError.
ParsedArguments parseArguments(const Lines& arguments);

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

    std::map<std::string, Lines> given{};  // the values that are in use, by option

    Lines warnings{};   // on what was given and is not used
    Refusals errors{};  // of bad values. They are not thrown, so that a report can hold them

    std::string folderForNewCases() const { return cases.empty() ? "cases/added" : cases[0]; }

    // How to ask for what a screen leaves out. Empty if that was asked for.
    std::string showAllHint() const { return showAll ? "" : spelling.assignment("SHOW_ALL", "1"); }

    // The end of a heading: " with clang++", or nothing for the default.
    std::string withCompiler() const {
        return compiler == defaultCompiler ? "" : " with " + compiler;
    }
};

Settings makeSettings(const ParsedArguments& line);
