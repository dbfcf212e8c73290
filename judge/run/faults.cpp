#include "run/faults.h"

#include <csignal>
#include <cstring>

#include "driver/channel.h"

namespace {

std::string describeSignal(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "SIGSEGV (a bad memory access)";
        case SIGBUS:
            return "SIGBUS (a bad memory access)";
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

}  // namespace

bool wasStoppedBySanitizer(const ChildStatus& status) {
    return status.event == Event::Exited && status.code == sanitizerExitCode;
}

// How the process ended decides whether a tool has spoken.
CaseResult withOutput(CaseResult result, const ChildStatus& status, const Source& solution) {
    std::string report;
    const auto keep = [&](const std::string& stream, size_t reportStart) {
        if (reportStart > 0 && !result.prints.empty() && result.prints.back() != '\n') {
            result.prints += '\n';
        }
        result.prints += stream.substr(0, reportStart);
        report += stream.substr(reportStart);
    };
    const bool aborted = status.event == Event::Signalled && status.code == SIGABRT;
    const bool wasStopped = wasStoppedBySanitizer(status);
    // g++ 11's library reports a failed check on standard output.
    const bool outputHasReport = (aborted || wasStopped) && endsWith(status.output, "' failed.\n");
    keep(status.output, outputHasReport ? libraryReportStart(status.output) : status.output.size());
    const size_t libraryReport = aborted ? libraryReportStart(status.errors) : status.errors.size();
    keep(status.errors, wasStopped ? sanitizerReportStart(status.errors) : libraryReport);
    result.crash = parseCrash(report, solution);
    return result;
}

// A finding says more than the signal that follows it.
CaseResult withFault(CaseResult result, const ChildStatus& status, const ProcessQuota& quota) {
    std::tie(result.verdict, result.cause) = faultIn(status, quota);
    const Crash& crash = result.crash;
    result.calledExit = status.event == Event::Exited && !wasStoppedBySanitizer(status);
    result.overflowedStack =
        status.reply == stackOverflowReply || crash.kind == Crash::StackOverflow;
    if (crash.isReported()) result.cause = crash.finding;
    if (crash.kind == Crash::Trap) result.cause = "crashed with " + describeSignal(SIGTRAP);
    if (result.overflowedStack) result.cause = "overflowed its stack";
    return result;
}
