// A child's time and memory.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>

// What the operating system tells of a child.

struct Usage {
    double cpuMs = 0;
    double peakMemoryMb = 0;  // resident
};

// What a running child has used so far; zero for what can no longer be read.
// wait4's ru_maxrss will not do: it carries the judge's own size across exec.
Usage usageOf(pid_t child);

// The CPU time of this process, and of its children that have ended.
double cpuMsWithChildren();

// Reads the text of Linux's /proc/PID/status.
double parsePeakMemoryMb(const std::string& status);

// What a child and its helpers, the processes under it, are doing now.
struct Activity {
    bool isRunnable = false;  // one of their threads is running, or waiting for its turn
    size_t threads = 0;
    double sleeps = 0;  // how often the child has gone to sleep, or waited for input or output
    double helpersCpuMs = 0;

    void addHelper(pid_t helper);
};

Activity activityOf(pid_t child);

// Measures a child's time as an idle machine would: what it spends on a core or asleep counts, and
// what it spends waiting for a core does not.

class Stopwatch {
public:
    explicit Stopwatch(pid_t child = 0) : child_(child) {}

    // Starts the times from zero. The peak memory is that of the child's whole life.
    void restart();

    // Reads the CPU time and the memory.
    void read();

    // Also samples whether the child is asleep, at most once an interval. Call it often.
    void watch();

    // The child has been waiting for the judge until now, which is not its fault.
    void ignoreWait() { lastSample_ = Clock::now(); }

    double cpuMs() const { return ownCpuMs_ + helpersCpuMs_ - cpuMsAtStart_; }
    double asleepMs() const { return asleepMs_; }
    double peakMemoryMb() const { return peakMemoryMb_; }
    bool exceededBySleeping(double limitMs) const;

    static constexpr int sampleIntervalMs = 5;

private:
    using Clock = std::chrono::steady_clock;

    pid_t child_;
    Clock::time_point lastSample_;
    double ownCpuMs_ = 0;
    double helpersCpuMs_ = 0;
    double cpuMsAtStart_ = 0;
    double peakMemoryMb_ = 0;
    double asleepMs_ = 0;
    double shortSleepsMs_ = 0;
    double sleeps_ = 0;
    bool isSingleThreaded_ = true;
};
