// Case files and the report.
#pragma once

#include <map>

#include "problem/result.h"

// Cases from text, by the rules in cases/README.md. A faulty case is among the set's errors. Text
// that cannot be read at all is an InputError that starts with `name`.

// `onlyCase` is the 2 of "file.json#2".
CaseSet parseCaseFile(const std::string& text, const std::string& name,
                      std::optional<int> onlyCase = std::nullopt);
CaseSet parsePaste(const std::string& text, const std::string& name);

// An object for one case, an array for more. A file too large to be read back is refused.
std::string formatCaseFile(const Cases& cases);

// Case files on disk.

// Loads each folder, file or "file#2", in path order. A case that is named twice is taken once.
// Finding no case is an error too. `addCommand`, with a path after it, saves a file of text as
// cases.
CaseSet loadCases(const Lines& locations,
                  const std::string& addCommand = "word-ladder add --from ");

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

// The JSON that REPORT writes: an object for one solution, an array for several.

std::string formatReport(const JudgedSolution& judged);
std::string formatReport(const JudgedSolutions& attempts);

// Whether the file is a report, of this release or an earlier one.
bool isReportFile(const fs::path& file);
