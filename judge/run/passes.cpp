#include <atomic>
#include <mutex>
#include <numeric>

#include "run/run.h"
#include "run/session.h"

namespace {

constexpr size_t maxPenalty = 3;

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

// A finding counts if the case gives it alone too.
CaseResult withFinding(CaseResult failure, Session& session) {
    constexpr double briefMs = 300;  // long enough for a bug that comes early
    const Limits limits{briefMs, withSanitizers(failure.trial->limits).memoryMb};
    const bool hasEarlierCalls = session.isRunning();
    CaseResult rerun = session.call(failure.trial, limits);
    if (rerun.crash.isBug() && hasEarlierCalls) rerun = session.call(failure.trial, limits);
    if (!rerun.crash.isBug()) return failure;
    failure.verdict = Verdict::RE;
    failure.cause = rerun.cause;
    failure.crash = rerun.crash;
    return failure;
}

}  // namespace

Limits withSanitizers(const Limits& limits) {
    return {10 * limits.timeMs + 1000, 4 * limits.memoryMb + 256};
}

// Sanitizers have made a loop 60 times as slow, so no fixed multiple of the limit is enough.
Limits limitsTogether(const CaseResult& alone) {
    constexpr double mostSlowdown = 100;
    Limits limits = withSanitizers(alone.trial->limits);
    limits.timeMs += mostSlowdown * alone.timeMs;
    return limits;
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

Results secondPass(const Program& program, const Results& first, Stop stop,
                   const Listener& listener) {
    const bool sanitizes = isSanitized(program.build);
    Results results;
    size_t left = Totals(first).accepted;
    size_t penalty = 0;
    Session session(program);
    for (const CaseResult& earlier : first) {
        const bool stopped = penalty >= maxPenalty;
        if (stopped && stop == Stop::AtFirstFailure) break;
        if (earlier.failed()) results.push_back(earlier);
        if (earlier.failed() || stopped) continue;

        const SharedTrial& trial = earlier.trial;
        const bool hasEarlierCalls = session.isRunning();
        const Limits limits = limitsTogether(earlier);
        --left;
        CaseResult result =
            left == 0 ? session.lastCall(trial, limits) : session.call(trial, limits);
        // A Mac, for one, has less stack than the sanitizers need.
        const bool lacksStack = result.verdict == Verdict::INVALID && result.overflowedStack;
        if (sanitizes && lacksStack) result = earlier;
        result.ranWithoutSanitizers = sanitizes ? lacksStack : earlier.ranWithoutSanitizers;
        if (sanitizes && result.verdict == Verdict::TLE) {
            result.cause += " with sanitizers, as LeetCode runs it";
        }
        throwIfMachineFailed(result);
        if (listener) listener(result);
        if (result.failed()) {
            const bool passesAlone =
                hasEarlierCalls &&
                !Session(program, withoutLineNames()).lastCall(trial, limits).failed();
            result.stage = passesAlone ? Stage::AfterEarlierCases : Stage::SecondPass;
        }
        result.timeMs = earlier.timeMs;
        result.memoryMb = earlier.memoryMb;
        penalty += penaltyFor(result, stop);
        results.push_back(std::move(result));
    }
    return results;
}

// They share a few processes, which is quicker than one each.
Results withFindings(const Program& program, Results results) {
    if (!isSanitized(program.build)) return results;
    constexpr size_t processes = 4;
    inParallel(processes, [&](size_t first) {
        Session session(program, withoutLineNames());
        for (size_t index = first; index < results.size(); index += processes) {
            CaseResult& result = results[index];
            if (result.failed() && result.verdict != Verdict::RE)
                result = withFinding(result, session);
        }
    });
    return results;
}

CaseResult withStackTrace(const Program& program, CaseResult failure) {
    const bool mayBeUndefined = failure.verdict == Verdict::RE || failure.verdict == Verdict::WA;
    if (failure.stage != Stage::FirstPass || !mayBeUndefined) return failure;
    if (!isSanitized(program.build)) return failure;
    Session session(program);
    if (failure.overflowedStack) session.setStackMb(stackMbFor(Build::Plain));
    const CaseResult rerun = session.lastCall(failure.trial, withSanitizers(failure.trial->limits));
    if (!rerun.crash.isReported()) return failure;
    failure.crash = rerun.crash;
    if (failure.verdict == Verdict::RE && !rerun.crash.isOnlySignal()) failure.cause = rerun.cause;
    return failure;
}
