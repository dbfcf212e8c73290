// Bounds a search by its calls of the solution, so that it ends in the same place on a busy
// machine. CPU time is only the backstop, for a solution whose calls are slow.
#pragma once

#include "process/process.h"

class CallBudget {
public:
    CallBudget(size_t calls, double cpuMs)
        : callsLeft_(calls), endMs_(cpuMsWithChildren() + cpuMs) {}

    void spend() { callsLeft_ -= callsLeft_ > 0 ? 1 : 0; }
    bool hasMore() const { return callsLeft_ > 0 && cpuMsWithChildren() < endMs_; }

private:
    size_t callsLeft_;
    double endMs_;
};
