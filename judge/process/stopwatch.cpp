#include "process/stopwatch.h"

#include <algorithm>

void Stopwatch::restart() {
    cpuMsAtStart_ = ownCpuMs_ + helpersCpuMs_;
    asleepMs_ = 0;
    shortSleepsMs_ = 0;
}

void Stopwatch::read() {
    const Usage now = usageOf(child_);
    ownCpuMs_ = std::max(ownCpuMs_, now.cpuMs);
    peakMemoryMb_ = std::max(peakMemoryMb_, now.peakMemoryMb);
}

// If the child is asleep now, all the time since the last sample counts as sleep. But a long gap
// means that the judge itself was held up, so at most 100 ms count.
void Stopwatch::watch() {
    constexpr double longestSpanMs = 100;
    const std::chrono::duration<double, std::milli> sinceSample = Clock::now() - lastSample_;
    if (sinceSample.count() < sampleIntervalMs) return;
    lastSample_ = Clock::now();
    const double spanMs = std::min(sinceSample.count(), longestSpanMs);

    const Activity now = activityOf(child_);
    if (now.threads > 0 && !now.isRunnable) asleepMs_ += spanMs;
    isSingleThreaded_ &= now.threads <= 1;
    if (isSingleThreaded_ && now.sleeps > sleeps_) shortSleepsMs_ += spanMs;
    sleeps_ = now.sleeps;
    helpersCpuMs_ = std::max(helpersCpuMs_, now.helpersCpuMs);
    read();
}

// Under half a second of sleep is forgiven, since it may be a wait for the disk.
//
// Samples can miss many short sleeps: on a busy machine, such a child mostly waits for a core. So
// the time in which its count of sleeps rose has a limit too, which is looser. That limit is not
// for a child with threads, because they sleep whenever they wait for each other.
bool Stopwatch::exceededBySleeping(double limitMs) const {
    constexpr double briefMs = 500;
    return (asleepMs_ > briefMs && cpuMs() + asleepMs_ > limitMs) ||
           shortSleepsMs_ > 2 * limitMs + 1000;
}
