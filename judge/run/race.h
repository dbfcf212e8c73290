// Times solutions side by side, one at a time.
#pragma once

#include "run/passes.h"

constexpr size_t timedRuns = 5;

// For each program, the cases with their results. An accepted one has the median of its times.
// The listener hears of each turn, with a failure if the program has had one.
std::vector<Cases> race(const std::vector<Program>& programs, const Cases& cases,
                        const Listener& listener);

double median(std::vector<double> values);

// The geometric mean, so that no one case decides it; nothing unless all were accepted.
std::optional<double> meanTimeMs(const Cases& cases);
