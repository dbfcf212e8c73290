// One JSON object as a case, wherever it stands.
#pragma once

#include "formats/json.h"
#include "problem/case.h"

// `key` is the one at fault, as plainKey spells it; it is empty if the fault is the whole case's.
struct BadCase : Refusal {
    std::string key;

    BadCase(const std::string& reason, std::string key) : Refusal(reason), key(std::move(key)) {}
};

constexpr size_t mostKeyWarnings = 10;

bool isCaseKey(std::string_view key);
std::string unknownKeyWarning(const std::string& key);

// The first of beginWord, endWord and wordList that the object lacks, as a complaint.
std::optional<std::string> missingKey(const Json& object);

// Unknown keys are passed over. The case has no name yet.
Case caseFrom(const Json& object);
