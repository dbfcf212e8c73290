#include "runner/passes.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "runner/parallel.h"
#include "runner/session.h"

namespace {

// Sanitizers multiply time and memory, and add a fixed cost of their own.
Trial withScaledLimits(Trial trial) {
    trial.limits = {10 * trial.limits.timeMs + 1000, 4 * trial.limits.memoryMb + 256};
    return trial;
}

Result checkAlone(const Programs& programs, const Trial& trial) {
    return Session(programs.checked).lastCall(withScaledLimits(trial));
}

}  // namespace

Results firstPass(const Programs& programs, const std::vector<Trial>& trials, bool failFast,
                  const Listener& listener) {
    Results results(trials.size());
    std::atomic<size_t> wanted{trials.size()};
    std::mutex reporting;
    inParallel(trials.size(), [&](size_t index) {
        if (index >= wanted) return;
        results[index] = Session(programs.plain).lastCall(trials[index]);
        const std::lock_guard lock(reporting);
        if (index >= wanted) return;
        if (failFast && results[index].failed()) wanted = index + 1;
        if (listener) listener(results[index]);
    });
    results.resize(wanted);
    return results;
}

void secondPass(const Programs& programs, const std::vector<Trial>& trials, Results& results,
                bool failFast, const Listener& listener) {
    std::vector<size_t> accepted;
    for (size_t index = 0; index < results.size(); ++index) {
        if (!results[index].failed()) accepted.push_back(index);
    }
    Session session(programs.checked);
    for (const size_t index : accepted) {
        const Trial trial = withScaledLimits(trials[index]);
        const bool hasEarlierCalls = session.isRunning();
        Result result = index == accepted.back() ? session.lastCall(trial) : session.call(trial);
        if (listener) listener(result);
        if (!result.failed()) continue;

        const bool passesAlone = hasEarlierCalls && !checkAlone(programs, trials[index]).failed();
        result.stage = passesAlone ? Stage::AfterEarlierCases : Stage::SecondPass;
        result.timeMs = results[index].timeMs;
        result.memoryMb = results[index].memoryMb;
        results[index] = result;
        if (failFast) return results.resize(index + 1);
    }
}

void addCrashReport(const Programs& programs, const Trial& trial, Result& result) {
    const bool mayBeUndefined = result.verdict == Verdict::RE || result.verdict == Verdict::WA;
    if (result.stage != Stage::FirstPass || !mayBeUndefined || !programs.checked.sanitized) return;
    const Result checked = checkAlone(programs, trial);
    if (!checked.crashReport.empty()) result.crashReport = checked.crashReport;
}
