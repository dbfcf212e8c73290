// Case files on disk.
#pragma once

#include <map>

#include "problem/case.h"
#include "support/files.h"

// Loads each folder, file or "file#2", in path order. A case that is named twice is taken once.
// Finding no case is a refusal too.
CaseSet loadCases(const Lines& locations);

// The files that loadCases would read.
Lines caseFilesIn(const Lines& locations);

struct NewCaseFile {
    std::string stem;
    std::string text;
};

// Saves `stem`.json, or `stem`-2.json and so on where the name is taken. A file appears whole or
// not at all.
class NewCaseFiles {
public:
    explicit NewCaseFiles(fs::path folder) : folder_(std::move(folder)) {}
    fs::path save(const NewCaseFile& file);

private:
    fs::path folder_;
    std::map<std::string, int> lastNumbers_;  // so that a taken name is tried only once
};

// "cold-warm"
std::string fileStem(const Puzzle& puzzle);

bool hasJsonExtension(const fs::path& path);
