#include "run/session.h"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <sstream>

#include "driver/channel.h"
#include "run/faults.h"

namespace {

bool isReporting(const ChildStatus& status) {
    return sanitizerReportStart(status.errors) < status.errors.size();
}

// The status once a sanitizer has finished its report; `soFar` if there is none.
ChildStatus waitForReport(Process& process, const ChildStatus& soFar) {
    constexpr ProcessQuota forReporting{10'000, INFINITY, 4 * outputLimitMb << 20};
    ChildStatus end = process.finish(forReporting);
    if (!wasStoppedBySanitizer(end)) return soFar;
    end.output = soFar.output + end.output;
    end.errors = soFar.errors + end.errors;
    return end;
}

}  // namespace

// Sanitizers make each frame larger.
size_t stackMbFor(Build build) { return isSanitized(build) ? 4 * plainStackMb : plainStackMb; }

std::string formatRequest(const Puzzle& puzzle) {
    std::string request = std::to_string(puzzle.wordLength()) + " " +
                          std::to_string(puzzle.wordList.size()) + "\n" + puzzle.beginWord +
                          puzzle.endWord;
    for (const std::string& word : puzzle.wordList) request += word;
    return request;
}

// It runs inside the cache, where files that it writes litter nothing.
Launch Session::launch() const {
    const fs::path& file = program_.executable.file;
    return {{file}, environment_, file.parent_path(), stackMb_};
}

CaseResult Session::call(const SharedTrial& trial, const Limits& limits) {
    if (!process_) {
        process_.emplace(launch());
        quota_ = {};
    }
    // A process's peak never falls, so it keeps the highest memory limit that it has had.
    quota_ = {limits.timeMs, std::max(quota_.memoryMb, limits.memoryMb), outputLimitMb << 20};
    ChildStatus status = process_->ask(formatRequest(trial->puzzle), quota_);
    // Naming the lines of a report can take longer than the call may.
    if (status.timedOut() && isSanitized(program_.build) && isReporting(status)) {
        status = waitForReport(*process_, status);
    }
    checkLoaded(status, program_.executable.file);

    CaseResult result{trial};
    result.memoryMb = status.peakMemoryMb;
    int answer = 0;
    double wallNs = 0;
    double cpuNs = 0;
    std::istringstream reply(status.reply);
    if (reply >> answer >> wallNs >> cpuNs >> result.readsInput) result.actual = answer;
    result.wallMs = wallNs / 1e6;
    // The wall clock is the finer one, but it also runs while the solution waits for a core.
    result.timeMs = result.actual ? std::min(result.wallMs, cpuNs / 1e6 + status.asleepMs)
                                  : status.cpuMs + status.asleepMs;
    result = withOutput(result, status, program_.solution);
    if (status.event != Event::Replied || !result.actual) {
        result = withFault(result, status, quota_);
        process_.reset();
    } else if (answer != trial->answer()) {
        result.verdict = Verdict::WA;
        result.cause =
            "expected " + std::to_string(trial->answer()) + ", got " + std::to_string(answer);
    }
    return withMachineFaults(result, status, program_.build);
}

CaseResult Session::lastCall(const SharedTrial& trial, const Limits& limits) {
    CaseResult result = call(trial, limits);
    if (!process_) return result;
    const ChildStatus status = process_->finish(quota_);
    process_.reset();
    if (!status.exitedCleanly()) {
        result = withFault(withOutput(result, status, program_.solution), status, quota_);
        result.cause += " after it had answered";
    }
    return result;
}

std::optional<Crash> Session::stackAtLimit(const Puzzle& puzzle, const Limits& limits,
                                           AtTimeLimit atTimeLimit) {
    if (!process_) process_.emplace(launch());
    const ChildStatus status =
        process_->ask(formatRequest(puzzle), {limits.timeMs, limits.memoryMb, outputLimitMb << 20});
    std::optional<Crash> report;
    const bool givesUp = status.timedOut() && atTimeLimit == AtTimeLimit::GiveUp;
    if (isReporting(status) || (status.event != Event::Replied && !givesUp)) {
        if (!isReporting(status)) process_->signal(SIGABRT);
        const std::string errors = waitForReport(*process_, status).errors;
        report = parseCrash(errors.substr(sanitizerReportStart(errors)), program_.solution);
    }
    process_.reset();
    return report;
}
