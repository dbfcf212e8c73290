// Advice is not measured: it lists the mistakes that usually have a symptom.
#include "explain/explain.h"

Symptom symptomOf(const CaseResult& failure, const Source& solution) {
    constexpr int mostInAByte = 127;
    if (failure.stage == Stage::AfterEarlierCases) return Symptom::AfterEarlierCases;
    if (!parseStack(failure.crashReport, solution).ownLines.empty()) return Symptom::Other;
    const bool crashed = failure.verdict == Verdict::RE && !failure.calledExit;
    if (crashed || failure.stage == Stage::SecondPass) return Symptom::BadMemory;
    if (failure.verdict != Verdict::WA || !canBeShrunk(failure)) return Symptom::Other;
    const int right = failure.trial->oracle;
    if (right == 0) return Symptom::FalseLadder;
    if (failure.actual > right) return Symptom::TooLarge;
    if (right > mostInAByte) return Symptom::TooSmallOnLongLadder;
    return failure.actual == 0 ? Symptom::MissedLadder : Symptom::TooSmall;
}

const std::map<Symptom, Lines>& usualCauses() {
    static const std::map<Symptom, Lines> causes{
        {Symptom::TooSmall,
         {"counting steps, not words", "reading the queue's size while it changes",
          "a pattern with no blank"}},
        {Symptom::TooSmallOnLongLadder,
         {"too small a type for the length", "too small an array",
          "taking equal hashes for equal words"}},
        {Symptom::TooLarge,
         {"adding 1 for each word", "reading the queue's size while it changes",
          "searching depth first"}},
        {Symptom::MissedLadder,
         {"not putting a letter back", "leaving out a letter", "using up a word too early",
          "memory that is never set"}},
        {Symptom::FalseLadder,
         {"using an unlisted endWord", "a pattern with no blank",
          "taking equal hashes for equal words"}},
        {Symptom::AfterEarlierCases,
         {"keeping data from the last call", "memory that is never set"}},
        {Symptom::BadMemory,
         {"a bad index", "erasing while looping", "a reference to a popped front",
          "memory that is never set"}},
        {Symptom::SlowOnShortList,
         {"never marking a word", "marking a word too late", "never popping the queue",
          "trying every ladder"}},
        {Symptom::SlowOnLongLists,
         {"comparing every pair of words", "a linear find", "copying the set",
          "filling a huge table"}},
        {Symptom::OutOfMemory,
         {"filling a huge table", "copying the set", "never marking a word",
          "marking a word too late"}},
        {Symptom::TooMuchOutput,
         {"leaving prints in", "never marking a word", "never popping the queue"}},
        {Symptom::Recursion,
         {"trying every ladder", "never marking a word", "a copy in each call"}}};
    return causes;
}

std::string usualCausesOf(Symptom symptom, const std::string& lesson) {
    if (symptom == Symptom::Other) return "";
    return "Usual causes: " + join(usualCauses().at(symptom), "; ") +
           ". See \"Usual mistakes\" in " + lesson;
}
