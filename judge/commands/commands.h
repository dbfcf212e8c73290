// The commands, and the steps that several of them share. Any of them may throw a Refusal.
#pragma once

#include "commands/options.h"
#include "compile/toolchain.h"
#include "formats/formats.h"

enum class Exit { Success = 0, SolutionAtFault = 1, Refused = 2 };

Exit runJudge(const Options& options);
Exit runAdd(const Options& options);
Exit runBench(const Options& options);
Exit runStress(const Options& options);

Exit exitFor(Verdict verdict);

// Gives each case its answer and limits, and says what is doubtful about them.
void prepareCases(CaseSet& set, const Options& options);

// The part of the file that would be submitted, with a line that says so if it is not all of it.
Source readSolution(const std::string& path);

// Says so when sanitizers are wanted and the compiler has none.
Build secondPassBuild(const Toolchain& toolchain, const Options& options);

// All of standard input. On a terminal it prompts, and takes lines of any length up to Ctrl-D.
std::string readStandardInput(const std::string& name);
