#include "run/session.h"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>
#include <sstream>

#include "driver/channel.h"

namespace {

constexpr size_t outputLimitMb = 1;

std::string describeSignal(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "SIGSEGV (a bad memory access)";
        case SIGABRT:
            return "SIGABRT (a failed check, or damaged memory)";
        case SIGILL:
        case SIGTRAP:
            return "a trap (a failed check, as of an index or a signed overflow)";
        case SIGFPE:
            return "SIGFPE (a division by zero)";
        default:
            return "signal " + std::to_string(signal) + " (" + strsignal(signal) + ")";
    }
}

bool wasStoppedBySanitizer(const ChildStatus& status) {
    return status.event == Event::Exited && status.code == sanitizerExitCode;
}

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

// For any status but an answer. Limits go by why the child was stopped, not by how it died.
std::pair<Verdict, std::string> faultIn(const ChildStatus& status, const ProcessQuota& quota) {
    const auto whole = [](double value) { return withDecimals(value, 0); };
    switch (status.event) {
        case Event::OverCpu:
            return {Verdict::TLE, "went over " + whole(quota.timeMs) + " ms of CPU time"};
        case Event::OverTimeAsleep:
            return {Verdict::TLE, "went over " + whole(quota.timeMs) + " ms, asleep or waiting"};
        case Event::OverMemory:
            return {Verdict::MLE, "went over " + whole(quota.memoryMb) + " MB of memory"};
        case Event::OverOutput:
            return {Verdict::OLE, "printed more than " + std::to_string(outputLimitMb) + " MB"};
        case Event::Signalled:
            return {Verdict::RE, "crashed with " + describeSignal(status.code)};
        case Event::Exited:
            if (wasStoppedBySanitizer(status)) return {Verdict::RE, "was stopped by a sanitizer"};
            return {Verdict::RE, "called exit(" + std::to_string(status.code) + ")"};
        case Event::Replied:
            break;
    }
    if (status.reply == outOfMemoryReply) {
        return {Verdict::MLE, "asked for more memory than there is (std::bad_alloc)"};
    }
    return {Verdict::RE, "wrote to the judge's own file descriptor"};
}

// The system's loader names the program when it cannot start it, as where the compiler has a newer
// C++ library than the system.
void checkLoaded(const ChildStatus& status, const fs::path& executable) {
    const std::string opening = executable.string() + ": ";
    if (status.event != Event::Exited || !startsWith(status.errors, opening)) return;
    if (!contains(status.errors, "(required by") && !contains(status.errors, "while loading")) {
        return;
    }
    const std::string cause = splitLines(status.errors.substr(opening.size()))[0];
    throw MachineError("the machine cannot start what this compiler builds: " +
                       cause.substr(0, cause.find(" (required by")) +
                       ". Put the folder of the compiler's libraries in LD_LIBRARY_PATH");
}

// Where the machine gave it less than we promise, running out is no fault of the solution.
CaseResult withMachineFaults(CaseResult result, const ChildStatus& status, Build build) {
    const auto blame = [&](const std::string& what, double givenMb, double promisedMb,
                           const std::string& advice) {
        if (givenMb >= promisedMb) return;
        result.verdict = Verdict::INVALID;
        result.cause = "the machine could not give the full " + what +
                       ": the solution ran out at " + withDecimals(givenMb, 0) +
                       " MB, and we promise " + withDecimals(promisedMb, 0) + " MB" + advice;
    };
    if (result.overflowedStack) {
        // A Mac has no more than the plain build's stack, whatever ulimit is told.
        const bool canBeRaised = stackLimitMb() < plainStackMb;
        blame("stack", stackLimitMb(), static_cast<double>(stackMbFor(build)),
              canBeRaised ? ". Raise ulimit -s" : "");
    }
    if (status.reply == outOfMemoryReply) {
        blame("memory", addressSpaceLimitMb(), result.trial->limits.memoryMb, ". Raise ulimit -v");
    }
    return result;
}

// How the process ended decides whether a tool has spoken. The rest is the solution's prints.
void keepOutput(const ChildStatus& status, CaseResult& result) {
    const auto keep = [&](const std::string& stream, size_t reportStart) {
        if (reportStart > 0 && !result.prints.empty() && result.prints.back() != '\n') {
            result.prints += '\n';
        }
        result.prints += stream.substr(0, reportStart);
        result.crashReport += stream.substr(reportStart);
    };
    const bool aborted = status.event == Event::Signalled && status.code == SIGABRT;
    const bool wasStopped = wasStoppedBySanitizer(status);
    // g++ 11's library reports a failed check on standard output.
    const bool outputHasReport = (aborted || wasStopped) && endsWith(status.output, "' failed.\n");
    keep(status.output, outputHasReport ? libraryReportStart(status.output) : status.output.size());
    if (wasStopped) return keep(status.errors, sanitizerReportStart(status.errors));
    keep(status.errors, aborted ? libraryReportStart(status.errors) : status.errors.size());
}

// A finding says more than the signal that follows it.
void keepFault(const ChildStatus& status, const ProcessQuota& quota, CaseResult& result) {
    std::tie(result.verdict, result.cause) = faultIn(status, quota);
    keepOutput(status, result);
    const std::string finding = parseFinding(result.crashReport);
    result.calledExit = status.event == Event::Exited && !wasStoppedBySanitizer(status);
    result.overflowedStack = status.reply == stackOverflowReply || isStackOverflow(finding);
    if (!finding.empty()) result.cause = finding;
    if (result.overflowedStack) result.cause = "overflowed its stack";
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
    return {{file}, environment_, file.parent_path(), stackMbFor(program_.build)};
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
    if (status.event == Event::Replied && result.actual) {
        if (answer != trial->answer()) {
            result.verdict = Verdict::WA;
            result.cause =
                "expected " + std::to_string(trial->answer()) + ", got " + std::to_string(answer);
        }
        keepOutput(status, result);
    } else {
        keepFault(status, quota_, result);
        process_.reset();
    }
    return withMachineFaults(result, status, program_.build);
}

CaseResult Session::lastCall(const SharedTrial& trial, const Limits& limits) {
    CaseResult result = call(trial, limits);
    if (!process_) return result;
    const ChildStatus status = process_->finish(quota_);
    process_.reset();
    if (!status.exitedCleanly()) {
        keepFault(status, quota_, result);
        result.cause += " after it had answered";
    }
    return result;
}

std::optional<std::string> Session::stackAtLimit(const Puzzle& puzzle, const Limits& limits,
                                                 AtTimeLimit atTimeLimit) {
    if (!process_) process_.emplace(launch());
    const ChildStatus status =
        process_->ask(formatRequest(puzzle), {limits.timeMs, limits.memoryMb, outputLimitMb << 20});
    std::optional<std::string> report;
    const bool givesUp = status.timedOut() && atTimeLimit == AtTimeLimit::GiveUp;
    if (isReporting(status) || (status.event != Event::Replied && !givesUp)) {
        if (!isReporting(status)) process_->signal(SIGABRT);
        const std::string errors = waitForReport(*process_, status).errors;
        report = errors.substr(sanitizerReportStart(errors));
    }
    process_.reset();
    return report;
}
