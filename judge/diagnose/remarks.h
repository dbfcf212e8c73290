// A remark says what was measured, or is left unsaid. Advice stands apart, as usual causes.
#pragma once

#include "problem/result.h"

// How all of them are wrong.
Lines remarksOnWrongAnswers(const Results& results);

Lines remarksOnOverrun(const CaseResult& slow);

// From its results on a chain of two words, and on chains that double in length.
Lines remarksOnGrowth(const Results& chains);

// These two take a sanitizer's report for each time that the solution was stopped.
Lines remarksOnRecursion(const Lines& reports, const Source& solution);
Lines remarksOnSamples(const Lines& reports, const Source& solution);

enum class Symptom {
    TooSmall,
    TooLarge,
    MissedLadder,
    FalseLadder,
    AfterEarlierCases,
    OnlyWithSanitizers,
    SlowOnShortList,
    SlowOnLongLists,
    OutOfMemory,
    Recursion,
    Other
};

Symptom symptomOf(const CaseResult& failure);

// Empty for Symptom::Other.
std::string usualCausesOf(Symptom symptom, const std::string& lesson);
