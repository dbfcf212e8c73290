// What came of a case, and of a solution.
#pragma once

#include <map>

#include "problem/crash.h"
#include "problem/problem.h"
#include "problem/source.h"

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, INVALID };

std::string codeOf(Verdict verdict);

// Where a failure showed. The first pass runs each case alone, and the second all of them together.
enum class Stage { FirstPass, SecondPass, AfterEarlierCases };

struct CaseResult {
    SharedTrial trial;
    Verdict verdict = Verdict::AC;
    Stage stage = Stage::FirstPass;
    std::optional<int> actual{};
    double timeMs = 0;
    double wallMs = 0;  // with any wait for a core
    double memoryMb = 0;
    bool readsInput = false;
    bool overflowedStack = false;
    bool calledExit = false;
    bool ranWithoutSanitizers = false;  // since the machine had too little stack for them
    std::string cause{};                // of a failure
    std::string prints{};
    Crash crash{};

    bool failed() const { return verdict != Verdict::AC; }
    bool blamesCase() const;     // a WA in which the solution agrees with the oracle
    bool brokeLimit() const;     // of time, memory, output or stack
    std::string reason() const;  // the cause and the stage, in one line
};

// In the cases' order. If a run ends early, the cases that are left have none.
using Results = std::vector<CaseResult>;

// Null if no case fails.
const CaseResult* firstFailure(const Results& results);

// A WA or an RE that needs no earlier case, and whose case is not itself wrong.
bool canBeShrunk(const CaseResult& failure);

// The failure to show in detail: a small one that can be shrunk, if possible. Null if none fails.
const CaseResult* failureToExplain(const Results& results);

// The geometric mean, so that no one case decides it; nothing unless all were accepted.
std::optional<double> meanTimeMs(const Results& results);

// An input that the solution gets right, one small change away from one that it does not.
struct PassingInput {
    SharedTrial trial;
    std::string change;  // empty if it cannot be said simply
};

struct SmallestFailure {
    CaseResult result;
    std::optional<PassingInput> passing{};
};

struct Mistake {
    std::string name;  // of its file in tests/wrong/WA/
    std::string does;  // completes "It …"
    std::string fix;
    size_t casesMatched = 0;              // if a wrong search gives its answers
    std::optional<CaseResult> example{};  // if a tiny puzzle shows it
};

using Mistakes = std::vector<Mistake>;

// What further runs show of a solution that takes too much time, memory or output.
struct Evidence {
    Stacks stacks{};                 // one for each time that it was stopped part-way
    Results chains{};                // on a chain of two words, and on chains that double in length
    bool isAsSlowOnOneStep = false;  // on a puzzle of one step, with words as long
};

// The words on a solution, beyond its verdict. A remark is what was measured; advice is a guess.
struct Explanation {
    Lines remarksOnFault{};  // its failure or slowness; a second line is code
    std::string advice{};
    Lines remarksOnSubmitting{};
    Lines remarksOnCause{};  // its line and its mistakes, for the report; the screen has rows
};

struct Totals {
    size_t accepted = 0;
    size_t casesWithoutSanitizers = 0;
    std::map<Verdict, size_t> failures;
    double totalMs = 0;
    double peakMemoryMb = 0;
    const CaseResult* slowest = nullptr;

    explicit Totals(const Results& results);
};

struct JudgedSolution {
    Source solution;
    Results results{};
    size_t notRun = 0;
    size_t notRunTogether = 0;     // of those that passed alone
    bool isFirstPassOnly = false;  // the second might have failed some of its accepted cases
    Refusals errors{};
    std::optional<std::string> compileError{};  // as the compiler printed it
    std::string warnings{};
    std::string missingSanitizers{};  // "sanitizers", if the second pass ran without them
    bool isSlowInTotal = false;       // LeetCode limits the time of all its tests together
    double spread = 0;                // of its timed runs, in a benchmark
    Extras extras{};
    std::optional<SmallestFailure> smallest{};
    Mistakes mistakes{};
    Evidence evidence{};
    Explanation explanation{};

    size_t caseCount() const { return results.size() + notRun + notRunTogether; }
    bool stoppedEarly() const { return results.size() < caseCount(); }
    Verdict verdict() const;

    // The failure to explain, at its smallest, or the slowest case of a slow total. It may be null.
    const CaseResult* chiefFault() const;
};

using JudgedSolutions = std::vector<JudgedSolution>;
