// The solution files that the settings name.
#pragma once

#include "commands/settings.h"
#include "support/files.h"

struct SolutionFiles {
    Lines paths{};        // in order, with each folder's C++ files in its place
    bool isList = false;  // a folder or several files were given
    Lines leftOut{};      // files in those folders that look like attempts too
};

// Ours, if none was given.
SolutionFiles chosenSolutions(const Settings& settings);

Lines cppFilesIn(const std::string& folder);

// The part of the file that would be submitted.
Source readSolution(const std::string& path);
Source onlySolution(const Settings& settings);
