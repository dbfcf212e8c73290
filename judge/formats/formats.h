// Cases and judgements as text and as files. A reader throws a Refusal that starts with `name`.
#pragma once

#include "problem/case.h"
#include "support/files.h"

struct CaseSet {
    Cases cases;
    std::vector<std::string> warnings;
    std::vector<std::string> refusals;  // one for each file or folder that was left out
    std::vector<std::string> files;     // those that the cases came from
};

// The text of a case file: an object for one case, an array for more.
CaseSet readJsonCases(const std::string& text, const std::string& name);
std::string caseFileText(const Cases& cases);

// Reads cases from whatever users copy, by one rule:
//
//   Two quoted words and a list of quoted words make a case. Its answer is the number under the
//   Expected that follows or, if there is none, under Output. Explanations and prints are skipped.
//
// Text that is JSON is read as a case file.
CaseSet readPaste(const std::string& text, const std::string& name);

// Loads each folder, file or "file#2", in path order. Finding no case is a refusal too.
CaseSet loadCases(const std::vector<std::string>& locations);

// Saves `stem`.json, or `stem`-2.json and so on where the name is taken. The file appears whole
// or not at all.
fs::path saveNewCaseFile(const Cases& cases, const fs::path& folder, const std::string& stem);

// "cold-warm"
std::string fileStem(const Puzzle& puzzle);

bool hasJsonExtension(const fs::path& path);

std::string reportText(const Judgement& judgement);
std::string reportText(const std::vector<Judgement>& judgements);
