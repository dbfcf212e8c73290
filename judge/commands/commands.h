// The commands, and the steps that they share.
#pragma once

#include "commands/settings.h"
#include "explain/explain.h"
#include "run/run.h"

// The cases that the settings name. A set's warnings name whatever is left out on the way.

// The shipped cases, and those added under the current folder.
Lines defaultCaseFolders();

// Names the files under ./cases that are in none of the default folders.
Lines warningsOfOtherOwnCases(const Settings& settings);

// The paths that CASES names, or `fallback` if it names none.
Lines caseLocations(const Settings& settings, const Lines& fallback);

// The cases in the text of FROM if that is given, and else those at caseLocations.
CaseSet loadChosenCases(const Settings& settings, const Lines& fallback);
CaseSet loadCaseFiles(const Settings& settings, const Lines& fallback);

// The text of FROM or of standard input, as cases.
CaseSet readPastedCases(const Settings& settings);

// Saves the case in the cache, and gives a short name for CASES or FROM. Nothing, if the cache
// cannot be written.
std::optional<std::string> cacheFoundCase(const Case& entry);

// The solution files that the settings name.

struct SolutionFiles {
    Lines paths{};        // in order, with each folder's C++ files in its place
    bool isList = false;  // a folder or several files were given
};

// If no file was given, the list holds our own solution.
SolutionFiles listSolutions(const Settings& settings);

// Names what those folders hold that looks like an attempt, and is left out.
Lines warningsOfOtherAttempts(const Settings& settings);

Lines cppFilesIn(const std::string& folder);

// The part of the file that would be submitted.
Source readSolution(const std::string& path);
Source onlySolution(const Settings& settings);

// LeetCode's empty class, laid out for 80 columns.
constexpr const char* startingClass = R"(class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        return 0;
    }
};
)";

// Prints that class, if the one .cpp file that was named does not exist.
void offerClassIfMissing(const Settings& settings);

// Warns if no file was given outside a clone, where people rarely mean to run our solution.
void warnIfSolutionIsOurs(const Settings& settings);

// The compiler and the passes that the settings ask for.

Toolchain makeToolchain(const Settings& settings);

// Whether the settings ask for sanitizers. When they do, it also warns of any check that does not
// work on this machine.
bool usesSanitizers(const Toolchain& toolchain, const Settings& settings, bool byDefault);

Judge makeJudge(const Settings& settings);

// Stands in a command where the user is to put their own file's name.
constexpr const char* yourFile = "YOUR_FILE.cpp";

// A command for the user to type next. It repeats this run's solution, cases, limits and compiler.
// `changes` gives options other values, and an empty value leaves the option out.
CommandLine nextCommand(const Settings& settings, const std::string& command,
                        const std::map<std::string, std::string>& changes);

// The debug command for a failure. It asks for sanitizers if they are needed to see that failure.
CommandLine debugCommand(const Settings& settings, const CaseResult& failure,
                         std::map<std::string, std::string> changes);

// The ways in which a command ends: its report and its exit status.

// Error is for a fault of a case file, an argument, the machine or the judge.
enum class Exit { Success = 0, SolutionAtFault = 1, Error = 2 };

Exit exitStatusFor(Verdict verdict);

// A report replaces only an earlier report or an empty file. Any other file is an InputError.
void checkReportPath(const Settings& settings);

// These two write the report, if one is wanted.
Exit finish(const JudgedSolutions& attempts, const Settings& settings);
Exit finishWithErrors(const Refusals& errors, const Settings& settings);

// For a set in which no case could be read.
Exit finishWithoutCases(const CaseSet& set, const Settings& settings);

Exit finishWithCompileError(const Source& solution, const std::string& messages,
                            const Compiler& compiler, const Settings& settings);

// The commands, each in the file of its name. Any of them may throw either kind of error.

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
