// Puts results into words. Nothing here runs a solution.
#pragma once

#include <map>

#include "terminal/terminal.h"
#include "toolchain/toolchain.h"

// `lesson` is the page that advice points to.
JudgedSolution withExplanation(JudgedSolution judged, const std::string& lesson);

// Advice, which may not fit the attempt.

// What was measured of a solution that takes too much time, memory, output or stack.
struct Overrun {
    Verdict verdict;  // AC for a slow total
    size_t listedWords;
    bool recurses = false;
    bool copies = false;
    bool fillsTable = false;

    bool failsOnTinyList() const {
        return verdict != Verdict::AC && listedWords <= longestTinyList;
    }
};

// Those that fit it. Each completes "It …", and is then a row in the lesson's tables.
Lines possibleCauses(const Overrun& overrun);
std::string guessCause(const Overrun& overrun);  // "Perhaps it …. ", or empty

// Remarks: what was measured. Each function gives none if it has nothing sure to say.

// What all the wrong answers have in common, such as being 1 too small.
Lines remarksOnWrongAnswers(const Results& results);

// For a failure in which the solution agrees with the oracle.
Lines remarksOnSuspectCase(const CaseResult& failure);

// From its results on a chain of two words, and on chains that double in length.
Lines remarksOnGrowth(const Results& chains);

// These two take a stack for each time that the solution was stopped.
Lines remarksOnRecursion(const Stacks& stacks);
Lines remarksOnStops(const Stacks& stacks, const Source& solution, Verdict verdict);

// For a stack that overflowed with no recursion seen. Its depth is 0 if no sanitizer has shown it.
Lines remarksOnFullStack(size_t depth);

// What the attempt does, with the answer or the count of answers that shows it.
Lines describeMistake(const Mistake& mistake);

// What an accepted file does here that would not survive LeetCode, and what was not checked.
Lines remarksOnSubmitting(const Extras& extras, const Results& results);

// The few lines of a tool's output that help. A finding starts with "file:line:", so that editors
// jump to it, and is followed by that line's code.

// The first few errors, and advice. The first line alone gives the cause.
Lines summarizeCompileError(const std::string& messages, const Source& solution,
                            const Lines& wayToNewerCompiler = {});

// The first few warnings of the kinds that point at a bug.
Lines summarizeWarnings(const std::string& messages, const Source& solution);

// The solution's lines in a crash report, if it names any. What `headline` says is not repeated.
Lines summarizeCrash(const Crash& crash, const Source& solution, const std::string& headline);

// Those lines or, without them, the compiler's warnings, which are only hints.
Lines summarizeCause(const CaseResult& failure, const JudgedSolution& judged,
                     const std::string& headline);

// The code on a line of the solution, cut if it is very long. Empty if there is no such line.
std::string codeAt(size_t line, const Source& solution);

// A puzzle and its right answer. A list that needs more than `maxRows` is given by its size.

constexpr size_t rowsOfWords = 2;

bool listFits(const Puzzle& puzzle, size_t maxRows);
Lines describeInput(const Puzzle& puzzle, size_t maxRows);
std::string summarizeInput(const Puzzle& puzzle);            // "ab" to "ac" in ["ac"]
Lines describeLevels(const Puzzle& puzzle, size_t maxRows);  // 1 hit | 2 hot | 3 dot lot
Lines describeLadder(const Puzzle& puzzle);                  // hit → hot → dot
std::string whyNoLadder(const Puzzle& puzzle);
Page describeExpected(const Trial& trial);

// For a case whose answer is not the oracle's. The slip may as well be in its words.
std::string adviceOnWrongCase(const Trial& trial);

// As LeetCode's Testcase box takes them.
Page describeTestcase(const Cases& cases);

// At most `maxItems` from the two ends, with a count of those between.
Lines withoutMiddle(const Lines& items, size_t maxItems, std::string_view noun);

// Cases that have run.

// The verdict, the case's name and what went wrong.
Line headline(const CaseResult& result);

// One failure, on its smallest input if it has one, with the remarks and the advice.
Page describeFailure(const JudgedSolution& judged, const CaseResult& failure);

// Every case, pass or fail, with all its prints.
Page describeEveryCase(const JudgedSolution& judged);

// What is said before and after all the cases. `showAll` is the option that lists everything, or
// empty if it is not to be offered.

// "Judging a.cpp on 3 cases", then what printMarkedLines has to say.
void printHeading(const std::string& verb, const Source& solution, const std::string& rest);
void printMarkedLines(const Source& solution);

// All that is wrong or doubtful about the cases. It goes beside the verdict, where people read it.
// What the failure that was `explained` has said already is left out.
Page describeCaseProblems(const CaseSet& set, const Trials& trials, const std::string& showAll,
                          const CaseResult* explained = nullptr);

// Names the cases with no answer, and the numbers in them that may be meant as one.
Page describeUnanswered(const Trials& trials);

// Only the first few of each file, if there is an option to offer.
Page describeRefusals(const Refusals& refusals, const std::string& showAll);

// One warning or none. Without `showsAll`, it names only a few parts, which look like slips.
Lines warningOfUnused(const UnusedParts& parts, bool showsAll);

void warnOfSlowTotal(double totalMs, double limitMs);

// A row for each case that is not shipped or, for more than a few, their counts.
Page describeOwnCases(const Trials& trials, const Results& results);

// What follows "accepted", such as " without sanitizers". Empty if every case was checked.
std::string describeMissingSanitizers(const JudgedSolution& judged);

// The slowest case and the remarks, if every case was accepted.
Page closingNotes(const JudgedSolution& judged);

// The verdict and the counts.
Line lastLine(const JudgedSolution& judged, const std::string& showAll = "");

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

// Which is faster, by how much, and where each leads most. Nothing, if either has failed.
Lines compareSpeeds(const JudgedSolution& first, const JudgedSolution& second);
