// Times solutions side by side, one at a time.
#pragma once

#include "run/passes.h"

constexpr size_t timedRuns = 5;

struct Timing {
    Results results{};  // with the median of their times
    double spread = 0;  // half the range of its runs' means, as a share of their median
};

// A time-out ends a program's race. The listener hears of each turn, with a failure if the program
// has had one.
std::vector<Timing> race(const std::vector<Program>& programs, const Trials& trials,
                         const Listener& listener);

// The geometric mean, so that no one case decides it; nothing unless all were accepted.
std::optional<double> meanTimeMs(const Results& results);
