// Times solutions side by side, one at a time.
#pragma once

#include "run/passes.h"

constexpr size_t timedRuns = 5;

struct Runner {
    Program program;
    Cases* cases = nullptr;
};

// Sets each case's result, with the median of its times. A time-out ends a runner's race.
// The listener hears of each turn, with a failure if the runner has had one.
void race(const std::vector<Runner>& runners, const Listener& listener);

double median(std::vector<double> values);

// The geometric mean, so that no one case decides it; nothing unless all were accepted.
std::optional<double> meanTimeMs(const Cases& cases);
