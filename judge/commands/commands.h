// The commands, and the steps that several of them share. Any of them may throw a Refusal.
#pragma once

#include "commands/options.h"
#include "compile/toolchain.h"
#include "formats/formats.h"
#include "run/passes.h"

// Refused is for a fault of a case file, an argument, the machine or the judge.
enum class Exit { Success = 0, SolutionAtFault = 1, Refused = 2 };

Exit runJudge(const Options& options);
Exit runRun(const Options& options);
Exit runDebug(const Options& options);
Exit runAdd(const Options& options);
Exit runStress(const Options& options);
Exit runBench(const Options& options);

struct Command {
    std::string_view name;
    Exit (*run)(const Options&);
    std::string_view files;
    std::string_view help;
};

// make help reads this table too, so each row stays on one line.
constexpr Command allCommands[] = {
    {"judge", runJudge, "[FILE...]", "Judge a solution on all cases, or several in a row each"},
    {"run", runRun, "[FILE]", "Run it on the examples or a paste, and show its prints"},
    {"debug", runDebug, "[FILE]", "Open one case in a debugger, stopped in ladderLength"},
    {"add", runAdd, "", "Save pasted text as a case"},
    {"stress", runStress, "[FILE]", "Find a failing input, shrink it and save it"},
    {"bench", runBench, "[FILE...]", "Time your solutions side by side with ours"},
};

// inputs.cpp: where things are, and reading them.

// Of the clone or the installation that this program belongs to.
const Places& places();

// A shipped file's path: relative in the clone's root, and absolute anywhere else.
std::string shippedPath(const std::string& path);

// The files given, with each folder's C++ files in its place, in path order; else our solution.
std::vector<std::string> solutionPaths(const Options& options);

std::vector<std::string> cppFilesIn(const std::string& folder);

// The part of the file that would be submitted.
Source readSolution(const std::string& path);
Source onlySolution(const Options& options);

// The shipped cases, and those added under the current folder.
std::vector<std::string> usualCaseFolders();

// Those of FROM or CASES, else those of `fallback`.
CaseSet chosenCases(const Options& options, const std::vector<std::string>& fallback);

// The text of FROM or of standard input, as cases.
CaseSet pastedCases(const Options& options);

// All of standard input. On a terminal it prompts, and takes lines of any length up to Ctrl-D.
std::string readStandardInput(const std::string& name);

// steps.cpp

Exit exitFor(Verdict verdict);

// Gives each case its answer and limits, and says what is doubtful about them.
void prepareCases(CaseSet& set, const Options& options);

// Says so when sanitizers are wanted and the compiler has none.
Build secondPassBuild(const Toolchain& toolchain, const Options& options);

// Builds the judgement's solution for both passes; nothing if it does not compile.
std::optional<Programs> buildInto(Judgement& judgement, const Toolchain& toolchain,
                                  Build secondPass);

// For a solution that did not compile.
Exit explainFailedBuild(const Judgement& judgement, const Options& options);
