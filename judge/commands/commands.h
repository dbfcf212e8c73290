// The commands, each in the file of its name. Any of them may throw a Refusal.
#pragma once

#include "commands/ending.h"

Exit runJudge(const Settings& settings);
Exit runRun(const Settings& settings);
Exit runDebug(const Settings& settings);
Exit runAdd(const Settings& settings);
Exit runStress(const Settings& settings);
Exit runBench(const Settings& settings);

struct Command {
    std::string_view name;
    Exit (*run)(const Settings&);
    std::string_view files;
    std::string_view help;
};

constexpr Command allCommands[] = {
    {"judge", runJudge, "[FILE...]", "Judge a solution on all cases, or several in a row each"},
    {"run", runRun, "[FILE]", "Run it on the examples or a paste, and show its prints"},
    {"debug", runDebug, "[FILE]", "Open one case in a debugger, stopped in ladderLength"},
    {"add", runAdd, "", "Save pasted text as a case"},
    {"stress", runStress, "[FILE]", "Find a failing input, shrink it and save it"},
    {"bench", runBench, "[FILE...]", "Time your solutions side by side with ours"},
};
