// What the operating system tells of a child.
#pragma once

#include <sys/types.h>
#include <string>

struct Usage {
    double cpuMs = 0;
    double peakMemoryMb = 0;  // resident
};

// What a running child has used so far; zero for what can no longer be read.
// wait4's ru_maxrss will not do: it carries the judge's own size across exec.
Usage usageOf(pid_t child);

// From the text of Linux's /proc/PID/status.
double peakMemoryMbIn(const std::string& status);

// What a child and its helpers, the processes under it, are doing now.
struct Activity {
    bool wantsCore = false;  // one of their threads is running, or waiting for its turn
    size_t threads = 0;
    double naps = 0;  // how often the child has given up its core of its own accord
    double helpersCpuMs = 0;

    void addHelper(pid_t helper);
};

Activity activityOf(pid_t child);
