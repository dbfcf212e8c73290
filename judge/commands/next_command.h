#pragma once

#include "commands/settings.h"
#include "problem/result.h"
#include "show/layout.h"

// Stands in a command where the user is to put their own file's name.
constexpr const char* yourFile = "YOUR_FILE.cpp";

// A command line for the user to type next. Where that command uses them, it keeps the solution,
// the cases, the limits and the compiler, but for those that `changes` gives another value or none.
CommandLine nextCommand(const Settings& settings, const std::string& command,
                        const std::map<std::string, std::string>& changes);

// The same for debug. It takes sanitizers where they had something to say.
CommandLine debugCommand(const Settings& settings, const CaseResult& failure,
                         std::map<std::string, std::string> changes);
