// What is asked of a solution, and what comes of it.
#pragma once

#include <optional>
#include <string>

#include "problem/puzzle.h"

struct Limits {
    double timeMs = 2000;
    double memoryMb = 256;
};

struct Trial {
    const Puzzle* puzzle;
    int expected;
    Limits limits;
};

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, INVALID };

// Where a failure showed.
enum class Stage { FirstPass, SecondPass, AfterEarlierCases };

struct Result {
    Verdict verdict = Verdict::AC;
    Stage stage = Stage::FirstPass;
    std::optional<int> actual;
    double timeMs = 0;
    double memoryMb = 0;
    std::string cause;        // for a failure other than a wrong answer
    std::string prints;       // kept for failures only
    std::string crashReport;  // from a sanitizer or the C++ library

    bool failed() const { return verdict != Verdict::AC; }
};

std::string codeOf(Verdict verdict);
