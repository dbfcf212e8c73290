#include "run/passes.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "process/control.h"
#include "run/session.h"

namespace {

constexpr size_t maxTimeOuts = 3;

// Sanitizers multiply time and memory, and add a fixed cost of their own.
Limits scaled(const Limits& limits) {
    return {10 * limits.timeMs + 1000, 4 * limits.memoryMb + 256};
}

Result checkAlone(const Programs& programs, const Case& entry) {
    return Session(programs.checked).lastCall(entry, scaled(entry.limits));
}

std::vector<Case*> inRunningOrder(Cases& cases, Stop stop) {
    std::vector<Case*> order;
    for (Case& entry : cases) order.push_back(&entry);
    if (stop == Stop::AtFirstFailure) return order;
    std::sort(order.begin(), order.end(), [](const Case* a, const Case* b) {
        return std::pair(a->puzzle.letterCount(), a) < std::pair(b->puzzle.letterCount(), b);
    });
    return order;
}

bool countsTowardsStop(const Result& result, Stop stop) {
    return stop == Stop::AtFirstFailure
               ? result.failed()
               : stop == Stop::AfterTimeOuts && result.verdict == Verdict::TLE;
}

}  // namespace

// Which cases are skipped depends on their order alone, not on which of them ends first.
void firstPass(const Programs& programs, Cases& cases, Stop stop, const Listener& listener) {
    const std::vector<Case*> order = inRunningOrder(cases, stop);
    const size_t strikesAllowed = stop == Stop::AtFirstFailure ? 1 : maxTimeOuts;
    std::vector<size_t> strikes;
    std::atomic<size_t> wanted{order.size()};
    std::mutex reporting;
    inParallel(order.size(), [&](size_t index) {
        if (index >= wanted) return;
        Case& entry = *order[index];
        const Result& result =
            entry.result.emplace(Session(programs.plain).lastCall(entry, entry.limits));
        const std::lock_guard lock(reporting);
        if (index >= wanted) return;
        if (countsTowardsStop(result, stop)) {
            strikes.insert(std::upper_bound(strikes.begin(), strikes.end(), index), index);
            if (strikes.size() >= strikesAllowed) wanted = strikes[strikesAllowed - 1] + 1;
        }
        if (listener) listener(result);
    });
    for (size_t index = wanted; index < order.size(); ++index) order[index]->result.reset();
}

// One time-out is enough here, since it takes ten times as long.
void secondPass(const Programs& programs, Cases& cases, Stop stop, const Listener& listener) {
    size_t left = Tally(cases).accepted;
    bool stopped = false;
    Session session(programs.checked);
    for (Case& entry : cases) {
        if (stopped && (entry.accepted() || stop == Stop::AtFirstFailure)) entry.result.reset();
        if (!entry.accepted()) continue;
        const bool hasEarlierCalls = session.isRunning();
        const Limits limits = scaled(entry.limits);
        Result result = --left == 0 ? session.lastCall(entry, limits) : session.call(entry, limits);
        if (listener) listener(result);
        if (result.failed()) {
            const bool passesAlone = hasEarlierCalls && !checkAlone(programs, entry).failed();
            result.stage = passesAlone ? Stage::AfterEarlierCases : Stage::SecondPass;
        }
        result.timeMs = entry.result->timeMs;
        result.memoryMb = entry.result->memoryMb;
        stopped = countsTowardsStop(result, stop);
        entry.result = std::move(result);
    }
}

void addCrashReport(const Programs& programs, Case& entry) {
    Result& result = *entry.result;
    const bool mayBeUndefined = result.verdict == Verdict::RE || result.verdict == Verdict::WA;
    if (result.stage != Stage::FirstPass || !mayBeUndefined) return;
    if (programs.checked.build != Build::Sanitized) return;
    const Result checked = checkAlone(programs, entry);
    if (!checked.crashReport.empty()) result.crashReport = checked.crashReport;
}
