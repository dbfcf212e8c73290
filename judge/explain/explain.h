// Puts results into words. Nothing here runs a solution.
#pragma once

#include "terminal/terminal.h"
#include "toolchain/toolchain.h"

// A remark says what was measured, or is left unsaid. Advice stands apart, as usual causes.

// How all of them are wrong.
Lines remarksOnWrongAnswers(const Results& results);

// For a failure in which the solution agrees with the oracle.
Lines remarksOnSuspectCase(const CaseResult& failure);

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

// What an accepted file does here that would not survive a paste into LeetCode.

Lines remarksOnSubmitting(const Extras& extras, const Results& results);

// The few lines of a tool's output that help. A finding starts with "file:line:", so that editors
// jump to it, and is followed by that line's code.

// The first few errors, and advice. The first line alone gives the cause. `fallbackAdvice` is
// for an error in the code that has no advice of its own.
Lines summarizeCompileError(const std::string& messages, const Source& solution,
                            const Lines& fallbackAdvice = {});

// The first few warnings of the kinds that point at a bug.
Lines summarizeWarnings(const std::string& messages, const Source& solution);

// By its name.
bool isSourceInOtherLanguage(const std::string& path);

constexpr size_t codeInARow = 72;

// Empty if the solution has no such line.
std::string codeAt(size_t line, const Source& solution, size_t mostBytes = codeInARow);

// Each place is a line that starts with "file:line:", and a line with its code.
struct Crash {
    Lines finding{};  // for a use after free, also the place that freed it
    Lines callers{};
};

Crash summarizeCrash(const std::string& report, const Source& solution);

// What is said of one case.

// "hit → hot → dot → dog → cog", or why there is no ladder.
Lines describeLadder(const Puzzle& puzzle, size_t maxRows = 2);

// A case's input, and its right answer.
Page describeTrial(const Trial& trial);

// On one line: "ab" to "ac" in ["ac"]
std::string summarizeInput(const Puzzle& puzzle);

// The verdict, the case's name and what went wrong.
Line headline(const CaseResult& result);

// A description is made of these, so that a screen can leave some out whole.
enum class Part {
    Essential,
    Purpose,
    Prints,
    Answers,
    Ladder,
    Time,
    Callers,
    Warnings,
    LesserRemarks,
    UsualCauses,
    Twin,
    Rerun,
    Others,
    ListAll,
    Gap
};

struct Description {
    std::vector<std::pair<Part, Page>> parts;

    void add(Part part, Page page) { parts.emplace_back(part, std::move(page)); }
    void drop(Part part);
    Page page() const;
};

// How many rows a list of words, and the solution's prints, may take.
struct RowLimits {
    size_t forWords;
    size_t forPrints;
};

// A case that has run, and all that helps to find its fault.
Description describeCase(const CaseResult& result, const Source& solution, RowLimits limits);

// The same for what a failure was shrunk to.
Description describeSmallest(const CaseResult& original, const SmallestFailure& smallest,
                             const Source& solution, RowLimits limits);

// On one line: "ab" to "ac" in ["ac"]: expected 2, got 0
std::string summarizeSmallest(const CaseResult& smallest, const Source& solution);

// Every case that has run, pass or fail, with all its prints.
void explainEveryCase(const JudgedSolution& judged);

void printTestcase(const Cases& cases);

// One failure in detail, and what to do next.

// Commands to offer; an empty one is not offered.
struct NextSteps {
    CommandLine rerun{};
    CommandLine debug{};
    CommandLine listAll{};
};

// Also counts the other failures. It leaves room on the screen for a run's other lines.
void explainFailure(const JudgedSolution& judged, const CaseResult& failure,
                    const NextSteps& steps);

// A line for each.
void listFailures(const Results& results);

// A few lines, and the command that shows the rest.
void explainCompileError(const Lines& summary, const CommandLine& showAll);

// What is said before and after all the cases.

// "Judging a.cpp on 3 cases", then what printMarkedLines has to say.
void printHeading(const std::string& verb, const Source& solution, const std::string& rest);
void printMarkedLines(const Source& solution);

// All that is wrong or doubtful about the cases. It goes beside the verdict, where people read it.
// What the failure that was `explained` has said already is left out.
Page describeCaseProblems(const CaseSet& set, const Trials& trials,
                          const CaseResult* explained = nullptr);

void printErrors(const Lines& errors);

// What the summary has above its last line.
Page closingNotes(const JudgedSolution& judged);

void printSummary(const JudgedSolution& judged);

// A row for each of several attempts, shown as it ends.

class AttemptRows {
public:
    explicit AttemptRows(const Lines& paths);
    void print(const JudgedSolution& attempt) const;

private:
    size_t sharedFolderSize_ = 0;
    size_t nameWidth_ = 0;
};

// "7 solutions: 2 AC, 4 WA, 1 CE"
void printTotals(const JudgedSolutions& attempts);

// What bench shows.

// The first entrant is the baseline.
void printBenchmark(const JudgedSolutions& entrants, const Trials& trials, bool showsCases);

// Which is faster, and by how much. Nothing, if either has failed.
Lines compareSpeeds(const JudgedSolution& first, const JudgedSolution& second);
