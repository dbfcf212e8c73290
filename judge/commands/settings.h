// All that the user has asked for, checked before any work. An empty value means the default.
#pragma once

#include "commands/typed_line.h"
#include "problem/case.h"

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
