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

// If the child is asleep now, all the time since the last check counts as sleep. But a long gap
// means that the judge itself was held up, so at most 100 ms count.
void Stopwatch::watch() {
    constexpr double longestLookMs = 100;
    const std::chrono::duration<double, std::milli> sinceLook = Clock::now() - lastLook_;
    if (sinceLook.count() < lookIntervalMs) return;
    lastLook_ = Clock::now();
    const double spanMs = std::min(sinceLook.count(), longestLookMs);

    const Activity now = activityOf(child_);
    if (now.threads > 0 && !now.isRunnable) asleepMs_ += spanMs;
    isSingleThreaded_ &= now.threads <= 1;
    if (isSingleThreaded_ && now.sleeps > sleeps_) shortSleepsMs_ += spanMs;
    sleeps_ = now.sleeps;
    helpersCpuMs_ = std::max(helpersCpuMs_, now.helpersCpuMs);
    read();
}

// A brief sleep may be the disk's doing. On a busy machine each short nap is followed by a long
// wait for a core, so a child that keeps napping is seldom seen asleep, and has a limit of its own.
// That limit is not for threads, because they nap whenever they wait for each other.
bool Stopwatch::exceededBySleeping(double limitMs) const {
    constexpr double briefMs = 500;
    return (asleepMs_ > briefMs && cpuMs() + asleepMs_ > limitMs) ||
           shortSleepsMs_ > 2 * limitMs + 1000;
}
