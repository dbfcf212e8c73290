// The parts of a case in JSON: its arguments, its answer, its note and its limits.
#pragma once

#include "formats/json.h"

constexpr const char* argumentKeys[] = {"beginWord", "endWord", "wordList"};

// Where there are several, the first wins.
constexpr const char* answerKeys[] = {"expected",       "expectedOutput", "expectedAnswer",
                                      "expectedResult", "want",           "answer",
                                      "output",         "result"};

struct JsonFault {
    size_t offset;
    std::string reason;
};

// An object's members in the file's order. Each `take…` function removes those that it uses.
struct Members {
    const JsonNode& object;
    std::map<const JsonNode*, std::string> unused{};  // each with the reason, if one is known

    explicit Members(const JsonNode& of);
    const JsonNode* find(const std::string& key) const;  // null if it is left out
};

// The arguments in an array, or something that is meant to be that.
bool isRow(const JsonNode& node);
FoundCase parseRow(const JsonNode& row);

// Whether it has beginWord, endWord or wordList, and so must have all three.
bool namesArgument(const JsonNode& node);

bool hasSeveralLists(const JsonNode& object);

// How many of the three it has, also under other names.
size_t countArguments(const JsonNode& object);

// Whether it has all three under any names, and they look like one puzzle's. For a part, two do.
bool looksLikeCase(const JsonNode& object);
bool looksLikePartOfCase(const JsonNode& object);
FoundCase takeArguments(Members& members);

bool hasAnswer(const Members& members);

void takeNote(Members& members, Case& entry, bool isBesideCase);

// For the cases at any depth of the object. What a case has already, it keeps.
void takeDetails(Members& members, FoundCases& cases, bool isCase);

// The members that are left. In an object with no case, only those whose reason is known.
UnusedParts describeUnused(const Members& members, bool hasCases);
