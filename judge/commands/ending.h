// The ways in which a command ends: its report and its exit status.
#pragma once

#include "commands/settings.h"
#include "compile/compiler.h"
#include "problem/result.h"

// Refused is for a fault of a case file, an argument, the machine or the judge.
enum class Exit { Success = 0, SolutionAtFault = 1, Refused = 2 };

Exit exitFor(Verdict verdict);

// A report replaces only an earlier report or an empty file. Any other file is a Refusal.
void checkReportPath(const Settings& settings);

// These two write the report, if one is wanted.
Exit endWith(const JudgedSolutions& attempts, const Settings& settings);
Exit endRefused(const Lines& refusals, const Settings& settings);

Exit endUncompiled(const Source& solution, const std::string& messages, const Compiler& compiler,
                   const Settings& settings);
