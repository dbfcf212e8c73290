// The record that carries a case from its file to the report.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/puzzle.h"
#include "support/files.h"

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, INVALID };

std::string codeOf(Verdict verdict);

// Where a failure showed.
enum class Stage { FirstPass, SecondPass, AfterEarlierCases };

struct Result {
    Verdict verdict = Verdict::AC;
    Stage stage = Stage::FirstPass;
    std::optional<int> actual;
    double timeMs = 0;
    double wallMs = 0;  // with any wait for a core
    double memoryMb = 0;
    std::string cause;  // of a failure
    std::string prints;
    std::string crashReport;  // from a sanitizer or the C++ library

    bool failed() const { return verdict != Verdict::AC; }
    std::string reason() const;  // the cause and the stage, in one line
};

struct Limits {
    double timeMs = 2000;
    double memoryMb = 256;
};

// The limits that a case file or the command line asks for.
struct GivenLimits {
    std::optional<int> timeMs;
    std::optional<int> memoryMb;
};

struct Case {
    // As read. The puzzle is valid.
    Puzzle puzzle;
    std::string name{};  // the file's path, with "#2" for an array's second case
    std::string note{};
    std::optional<int> expected{};
    GivenLimits ownLimits{};
    std::string shortName{};  // for CASES too, where the path is long

    // Set by prepare().
    int oracle = 0;
    Limits limits{};

    // Set by a run. A case that was skipped has none.
    std::optional<Result> result{};

    // A limit on the command line beats the case's own, which beats the default.
    void prepare(const GivenLimits& commandLine);

    const std::string& title() const { return shortName.empty() ? name : shortName; }
    int answer() const { return expected.value_or(oracle); }
    bool accepted() const { return result && !result->failed(); }
    bool failed() const { return result && result->failed(); }
};

using Cases = std::vector<Case>;

// What came of one solution.
struct Judgement {
    Source solution;
    Cases cases{};
    std::vector<std::string> refusals{};
    std::optional<std::string> compileError{};  // both as the compiler printed them
    std::string warnings{};

    Verdict verdict() const;
};

struct Tally {
    size_t accepted = 0;
    size_t skipped = 0;
    double totalMs = 0;
    double peakMemoryMb = 0;
    const Case* slowest = nullptr;

    explicit Tally(const Cases& cases);
};
