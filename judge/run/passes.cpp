#include "run/passes.h"

#include <atomic>
#include <mutex>
#include <numeric>

#include "diagnose/crash_report.h"
#include "process/parallel.h"
#include "run/session.h"
#include "support/refusal.h"

namespace {

constexpr size_t maxTimeOuts = 3;

CaseResult checkAlone(const Program& checked, const SharedTrial& trial) {
    return Session(checked).lastCall(trial, withSanitizers(trial->limits));
}

std::vector<size_t> runningOrder(const Trials& trials, Stop stop) {
    std::vector<size_t> order(trials.size());
    std::iota(order.begin(), order.end(), 0);
    if (stop == Stop::AtFirstFailure) return order;
    std::sort(order.begin(), order.end(), [&](size_t a, size_t b) {
        return std::pair(trials[a]->puzzle.letterCount(), a) <
               std::pair(trials[b]->puzzle.letterCount(), b);
    });
    return order;
}

bool countsTowardsStop(const CaseResult& result, Stop stop) {
    if (stop == Stop::AtFirstFailure) return result.failed();
    return stop == Stop::AfterTimeOuts && result.verdict == Verdict::TLE;
}

void stopIfMachineFailed(const CaseResult& result) {
    if (result.verdict == Verdict::INVALID) throw Refusal(result.cause);
}

// The sanitized build may be slow, so it gets only the start of a run that never ended.
Limits limitsForRecheck(const CaseResult& failure) {
    constexpr double briefMs = 300;
    return {briefMs, withSanitizers(failure.trial->limits).memoryMb};
}

}  // namespace

Limits withSanitizers(const Limits& limits) {
    return {10 * limits.timeMs + 1000, 4 * limits.memoryMb + 256};
}

Trials trialsOf(Cases cases, const LimitOverrides& commandLine) {
    Trials trials(cases.size());
    inParallel(cases.size(), [&](size_t index) {
        trials[index] = std::make_shared<Trial>(std::move(cases[index]), commandLine);
    });
    return trials;
}

// Which cases are skipped depends on their order alone, not on which of them ends first.
Results firstPass(const Program& plain, const Trials& trials, Stop stop, const Listener& listener) {
    const std::vector<size_t> order = runningOrder(trials, stop);
    const size_t strikesAllowed = stop == Stop::AtFirstFailure ? 1 : maxTimeOuts;
    Results results(trials.size());
    std::vector<size_t> strikes;
    std::atomic<size_t> wanted{order.size()};
    std::mutex reporting;
    inParallel(order.size(), [&](size_t turn) {
        if (turn >= wanted) return;
        const SharedTrial& trial = trials[order[turn]];
        const CaseResult result = Session(plain).lastCall(trial, trial->limits);
        stopIfMachineFailed(result);
        const std::lock_guard lock(reporting);
        if (turn >= wanted) return;
        results[order[turn]] = result;
        if (countsTowardsStop(result, stop)) {
            strikes.insert(std::upper_bound(strikes.begin(), strikes.end(), turn), turn);
            if (strikes.size() >= strikesAllowed) wanted = strikes[strikesAllowed - 1] + 1;
        }
        if (listener) listener(result);
    });
    for (size_t turn = wanted; turn < order.size(); ++turn) results[order[turn]] = {};
    return those(results, [](const CaseResult& result) { return result.trial != nullptr; });
}

// One time-out is enough here, since it takes ten times as long.
Results secondPass(const Program& checked, const Results& first, Stop stop,
                   const Listener& listener) {
    Results results;
    size_t left = countOf(first, isDueForSecondPass);
    bool stopped = false;
    Session session(checked);
    for (const CaseResult& earlier : first) {
        if (stopped && stop == Stop::AtFirstFailure) break;
        if (!isDueForSecondPass(earlier)) results.push_back(earlier);
        if (!isDueForSecondPass(earlier) || stopped) continue;

        const SharedTrial& trial = earlier.trial;
        const bool hasEarlierCalls = session.isRunning();
        const Limits limits = withSanitizers(trial->limits);
        --left;
        CaseResult result =
            left == 0 ? session.lastCall(trial, limits) : session.call(trial, limits);
        stopIfMachineFailed(result);
        if (listener) listener(result);
        if (result.failed()) {
            const bool passesAlone = hasEarlierCalls && !checkAlone(checked, trial).failed();
            result.stage = passesAlone ? Stage::AfterEarlierCases : Stage::SecondPass;
        }
        result.timeMs = earlier.timeMs;
        result.memoryMb = earlier.memoryMb;
        stopped = countsTowardsStop(result, stop);
        results.push_back(std::move(result));
    }
    return results;
}

// They share a process, which is quicker. A finding counts if the case gives it alone too.
Results withFindings(const Program& checked, const Results& first, Stop stop) {
    if (!isSanitized(checked.build)) return first;
    Results results;
    Session session(checked);
    size_t findings = 0;
    for (const CaseResult& earlier : first) {
        const bool mayBeSymptom = earlier.failed() && earlier.verdict != Verdict::RE;
        if (mayBeSymptom && stop != Stop::Never && findings == maxTimeOuts) continue;
        results.push_back(earlier);
        if (!mayBeSymptom) continue;

        const auto rerun = [&] {
            return session.call(earlier.trial, limitsForRecheck(earlier)).crashReport;
        };
        const bool hasEarlierCalls = session.isRunning();
        std::string report = rerun();
        if (namesBug(report) && hasEarlierCalls) report = rerun();
        if (!namesBug(report)) continue;
        results.back().verdict = Verdict::RE;
        results.back().cause = "was stopped by a sanitizer";
        results.back().crashReport = report;
        ++findings;
    }
    return results;
}

CaseResult traced(const Program& checked, CaseResult failure) {
    const bool mayBeUndefined = failure.verdict == Verdict::RE || failure.verdict == Verdict::WA;
    if (failure.stage != Stage::FirstPass || !mayBeUndefined) return failure;
    if (!isSanitized(checked.build)) return failure;
    const std::string report = checkAlone(checked, failure.trial).crashReport;
    if (!report.empty()) failure.crashReport = report;
    return failure;
}
