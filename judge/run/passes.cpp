#include <atomic>
#include <mutex>
#include <numeric>

#include "run/run.h"
#include "run/session.h"

namespace {

constexpr size_t maxPenalty = 3;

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

// How far a result takes its pass towards an early end. A failure in the second pass is costly.
size_t penaltyFor(const CaseResult& result, Stop stop) {
    constexpr size_t longestTinyList = 6;
    if (stop == Stop::Never || !result.failed()) return 0;
    const bool isFirstPass = result.stage == Stage::FirstPass;
    const bool isTiny = result.trial->puzzle.wordList.size() <= longestTinyList;
    const bool hangs = result.verdict == Verdict::TLE && (isTiny || !isFirstPass);
    if (stop == Stop::AtFirstFailure || hangs) return maxPenalty;
    return result.brokeLimit() || !isFirstPass ? 1 : 0;
}

void throwIfMachineFailed(const CaseResult& result) {
    if (result.verdict == Verdict::INVALID) throw MachineError(result.cause);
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

Trials makeTrials(Cases cases, const LimitOverrides& commandLine) {
    Trials trials(cases.size());
    inParallel(cases.size(), [&](size_t index) {
        trials[index] = std::make_shared<Trial>(std::move(cases[index]), commandLine);
    });
    return trials;
}

// Results count in the running order, so which cases are skipped does not depend on which ends
// first.
Results firstPass(const Program& plain, const Trials& trials, Stop stop, const Listener& listener) {
    const std::vector<size_t> order = runningOrder(trials, stop);
    Results results(trials.size());
    size_t nextToCount = 0;
    size_t penalty = 0;
    std::atomic<size_t> wanted{order.size()};
    std::mutex reporting;
    inParallel(order.size(), [&](size_t turn) {
        if (turn >= wanted) return;
        const SharedTrial& trial = trials[order[turn]];
        const CaseResult result = Session(plain).lastCall(trial, trial->limits);
        throwIfMachineFailed(result);
        const std::lock_guard lock(reporting);
        results[order[turn]] = result;
        while (nextToCount < wanted && results[order[nextToCount]].trial != nullptr) {
            const CaseResult& next = results[order[nextToCount]];
            if (listener) listener(next);
            ++nextToCount;
            penalty += penaltyFor(next, stop);
            if (penalty >= maxPenalty) wanted = nextToCount;
        }
    });
    for (size_t turn = wanted; turn < order.size(); ++turn) results[order[turn]] = {};
    return filter(results, [](const CaseResult& result) { return result.trial != nullptr; });
}

Results secondPass(const Program& checked, const Results& first, Stop stop,
                   const Listener& listener) {
    Results results;
    size_t left = countIf(first, needsSecondPass);
    size_t penalty = 0;
    Session session(checked);
    for (const CaseResult& earlier : first) {
        const bool stopped = penalty >= maxPenalty;
        if (stopped && stop == Stop::AtFirstFailure) break;
        if (!needsSecondPass(earlier)) results.push_back(earlier);
        if (!needsSecondPass(earlier) || stopped) continue;

        const SharedTrial& trial = earlier.trial;
        const bool hasEarlierCalls = session.isRunning();
        const Limits limits = withSanitizers(trial->limits);
        --left;
        CaseResult result =
            left == 0 ? session.lastCall(trial, limits) : session.call(trial, limits);
        throwIfMachineFailed(result);
        if (listener) listener(result);
        if (result.failed()) {
            const bool passesAlone = hasEarlierCalls && !checkAlone(checked, trial).failed();
            result.stage = passesAlone ? Stage::AfterEarlierCases : Stage::SecondPass;
        }
        result.timeMs = earlier.timeMs;
        result.memoryMb = earlier.memoryMb;
        penalty += penaltyFor(result, stop);
        results.push_back(std::move(result));
    }
    return results;
}

// They share a process, which is quicker. A finding counts if the case gives it alone too.
Results withFindings(const Program& checked, const Results& first, Stop stop) {
    if (!isSanitized(checked.build)) return first;
    Results results;
    Session session(checked, withoutLineNames);
    size_t findings = 0;
    for (const CaseResult& earlier : first) {
        const bool mayBeSymptom = earlier.failed() && earlier.verdict != Verdict::RE;
        if (mayBeSymptom && stop != Stop::Never && findings == maxPenalty) continue;
        results.push_back(earlier);
        if (!mayBeSymptom) continue;

        const auto rerun = [&] {
            return session.call(earlier.trial, limitsForRecheck(earlier)).crashReport;
        };
        const bool hasEarlierCalls = session.isRunning();
        std::string report = rerun();
        if (reportsBug(report) && hasEarlierCalls) report = rerun();
        if (!reportsBug(report)) continue;
        results.back().verdict = Verdict::RE;
        results.back().cause = "was stopped by a sanitizer";
        results.back().crashReport = report;
        results.back() = withStackTrace(checked, results.back());
        ++findings;
    }
    return results;
}

CaseResult withStackTrace(const Program& checked, CaseResult failure) {
    const bool mayBeUndefined = failure.verdict == Verdict::RE || failure.verdict == Verdict::WA;
    if (failure.stage != Stage::FirstPass || !mayBeUndefined) return failure;
    if (!isSanitized(checked.build)) return failure;
    const std::string report = checkAlone(checked, failure.trial).crashReport;
    if (!report.empty()) failure.crashReport = report;
    return failure;
}
