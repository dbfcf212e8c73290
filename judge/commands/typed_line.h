// What the user typed, taken apart: a command, its files, and options as NAME=value or --name
// value.
#pragma once

#include <map>

#include "commands/options.h"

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
