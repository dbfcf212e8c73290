// Cases and judgements as text and as files. A reader throws a Refusal that starts with `name`.
#pragma once

#include <map>

#include "problem/case.h"
#include "support/files.h"
#include "support/refusal.h"

struct CaseSet {
    Cases cases;
    std::vector<std::string> warnings;
    std::vector<std::string> refusals;  // one for each file or folder that was left out
    std::vector<std::string> files;     // those that the cases came from
};

// For JSON that is sound so far, but not laid out as cases.
struct OtherShape : Refusal {
    using Refusal::Refusal;
};

// The text of a case file: an object for one case, an array for more. Both ways, one over
// the limit of size is refused.
CaseSet readJsonCases(const std::string& text, const std::string& name);
std::string caseFileText(const Cases& cases);

// Reads cases from whatever users copy, by one rule:
//
//   Two quoted words and a list of quoted words make a case. Its answer is the number under the
//   Expected that follows or, if there is none, under Output. Explanations and prints are skipped.
//
// JSON is read as a case file or, if it has another shape, its parts are read by that rule.
CaseSet readPaste(const std::string& text, const std::string& name);

// Loads each folder, file or "file#2", in path order. Finding no case is a refusal too.
CaseSet loadCases(const std::vector<std::string>& locations);

// Saves `stem`.json, or `stem`-2.json and so on where the name is taken. A file appears whole or
// not at all.
class NewCaseFiles {
public:
    explicit NewCaseFiles(fs::path folder) : folder_(std::move(folder)) {}
    fs::path save(const Cases& cases, const std::string& stem);

private:
    fs::path folder_;
    std::map<std::string, int> lastNumbers_;  // so that a taken name is tried only once
};

// "cold-warm"
std::string fileStem(const Puzzle& puzzle);

bool hasJsonExtension(const fs::path& path);

std::string reportText(const Judgement& judgement);
std::string reportText(const std::vector<Judgement>& judgements);
