// Case files on disk: finding, loading and saving them.
#pragma once

#include "cases/case.h"
#include "support/files.h"

struct CaseSet : Reading {
    std::vector<fs::path> files;        // those that the cases came from
    std::vector<std::string> refusals;  // one for each file or folder that was left out
};

// Loads a folder, a file or "file#2", in path order. Finding no case is a refusal too.
CaseSet loadCases(const std::string& location);

// Saves `stem`.json, or `stem`-2.json and so on where the name is taken. The file appears whole
// or not at all.
fs::path saveNewCaseFile(const std::vector<Case>& cases, const fs::path& folder,
                         const std::string& stem);

// "cold-warm"
std::string fileStem(const Puzzle& puzzle);

bool hasJsonExtension(const fs::path& path);
