#include "run/passes.h"

#include <atomic>
#include <mutex>

#include "process/control.h"
#include "run/session.h"

namespace {

// Sanitizers multiply time and memory, and add a fixed cost of their own.
Limits scaled(const Limits& limits) {
    return {10 * limits.timeMs + 1000, 4 * limits.memoryMb + 256};
}

Result checkAlone(const Programs& programs, const Case& entry) {
    return Session(programs.checked).lastCall(entry, scaled(entry.limits));
}

void skipFrom(size_t first, Cases& cases) {
    for (size_t index = first; index < cases.size(); ++index) cases[index].result.reset();
}

}  // namespace

void firstPass(const Programs& programs, Cases& cases, Stop stop, const Listener& listener) {
    std::atomic<size_t> wanted{cases.size()};
    std::mutex reporting;
    inParallel(cases.size(), [&](size_t index) {
        if (index >= wanted) return;
        Case& entry = cases[index];
        entry.result = Session(programs.plain).lastCall(entry, entry.limits);
        const std::lock_guard lock(reporting);
        if (index >= wanted) return;
        if (stop == Stop::AtFirstFailure && entry.failed()) wanted = index + 1;
        if (listener) listener(*entry.result);
    });
    skipFrom(wanted, cases);
}

void secondPass(const Programs& programs, Cases& cases, Stop stop, const Listener& listener) {
    size_t left = Tally(cases).accepted;
    Session session(programs.checked);
    for (size_t index = 0; index < cases.size(); ++index) {
        Case& entry = cases[index];
        if (!entry.accepted()) continue;
        const bool hasEarlierCalls = session.isRunning();
        const Limits limits = scaled(entry.limits);
        Result result = --left == 0 ? session.lastCall(entry, limits) : session.call(entry, limits);
        if (listener) listener(result);
        if (!result.failed()) continue;

        const bool passesAlone = hasEarlierCalls && !checkAlone(programs, entry).failed();
        result.stage = passesAlone ? Stage::AfterEarlierCases : Stage::SecondPass;
        result.timeMs = entry.result->timeMs;
        result.memoryMb = entry.result->memoryMb;
        entry.result = result;
        if (stop == Stop::AtFirstFailure) return skipFrom(index + 1, cases);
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
