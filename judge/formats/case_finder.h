// From JSON of any shape to its cases. Each one is either found whole, or found with a fault.
#pragma once

#include "formats/json.h"
#include "paste/paste.h"

constexpr const char* whichKeysToUse = "a case needs the keys beginWord, endWord and wordList";

// A case, or what is meant as one. One with a fault takes its number too.
struct Candidate : FoundCase {
    std::string fault{};
    bool isQuoted = false;  // in a string that is no input, so it may be only an example
    size_t depth = 0;       // in levels, under the value that is being read

    // The first fault is the one that is told.
    void refuse(size_t faultLine, const std::string& reason);
    void refuseValue(const JsonNode& value, const std::string& key, const std::string& wanted);
    void checkRules();
};

using Candidates = std::vector<Candidate>;

inline Candidate faultAt(const JsonNode& node, const std::string& fault) {
    return {{{}, node.line}, fault};
}

struct Findings {
    Candidates cases{};
    UnusedParts unused{};

    // Takes in what stands so many levels further down.
    void add(Findings inner, size_t levels);
};

Findings findCases(const JsonNode& root);

// Null if the object has no such key, in any letter case or snake_case.
const JsonNode* findKey(const JsonNode& object, const std::string& key);

// An object's members in the file's order. Each `take…` function removes those that it uses.
struct Members {
    const JsonNode& object;
    std::map<const JsonNode*, std::string> unused{};  // each with the reason, if one is known

    explicit Members(const JsonNode& of);
    const JsonNode* find(const std::string& key) const;  // null if it is left out
};

// The three arguments: case_arguments.cpp.

// The arguments in an array, or something that is meant to be that.
bool isRow(const JsonNode& node);
Candidate parseRow(const JsonNode& row);

// Whether it has beginWord, endWord or wordList, and so must have all three.
bool namesArgument(const JsonNode& object);

// Whether it has a list and its words under the usual names, and they look like one puzzle's.
bool looksLikeCase(const JsonNode& object);

// Whether it has a begin and an end, or any two words and a list, of one length.
bool hasValuesOfCase(const JsonNode& object);

// As in {"stdin": "hit cog hot"}.
bool hasUnquotedWords(const JsonNode& object);

// If one of the three is missing, the fault says which keys to use.
Candidate takeArguments(Members& members);

// The answer, the note and the limits: case_details.cpp.

using Chosen = std::vector<Candidate*>;

// The cases that an object's keys are about: its own, or else those that are not quoted. If it has
// an answer for every case, they all count.
Chosen mainCases(Candidates& cases, size_t answerCount = 0);

// As in {"args": […], "expected": 2}, but not in {"tests": [{…}], "expected": "a length"}.
bool standsBeside(const Chosen& chosen);

void takeAnswerOfRow(Candidate& found, const JsonNode& value);

// For the cases at any depth of the object. What a case has already, it keeps.
void takeDetails(Members& members, Candidates& cases);

// The members that are left: unused_keys.cpp.

// A case also notes those beside it that may be its answer.
UnusedParts takeUnused(const Members& members, Candidates& cases);
