// The solution files that the settings name.
#pragma once

#include "commands/settings.h"
#include "support/files.h"

struct SolutionFiles {
    Lines paths{};        // in order, with each folder's C++ files in its place
    bool isList = false;  // a folder or several files were given
    Lines warnings{};     // of what those folders hold that looks like an attempt, and is left out
};

// Ours, if none was given.
SolutionFiles chosenSolutions(const Settings& settings);

Lines cppFilesIn(const std::string& folder);

// The part of the file that would be submitted.
Source readSolution(const std::string& path);
Source onlySolution(const Settings& settings);

// Outside a clone's own folder, people rarely mean to run our solution.
void warnIfSolutionIsOurs(const Settings& settings);
