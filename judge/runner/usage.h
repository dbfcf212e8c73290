#pragma once

#include <sys/types.h>

struct Usage {
    double cpuMs = 0;
    double peakMemoryMb = 0;  // resident
};

// What a running child has used so far; zero for what can no longer be read.
// wait4's ru_maxrss will not do: it carries the judge's own size across exec.
Usage usageOf(pid_t child);
