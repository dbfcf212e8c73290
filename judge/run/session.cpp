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
            return "SIGSEGV (a bad memory access or a stack overflow)";
        case SIGABRT:
            return "SIGABRT (an uncaught exception or a failed check)";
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
            if (crashReportStart(status.errors) < status.errors.size()) {
                return {Verdict::RE, "was stopped by a sanitizer"};
            }
            return {Verdict::RE, "called exit(" + std::to_string(status.code) + ")"};
        case Event::Replied:
            break;
    }
    if (status.reply == outOfMemoryReply) {
        return {Verdict::MLE, "asked for more memory than there is (std::bad_alloc)"};
    }
    if (status.reply == stackOverflowReply) return {Verdict::RE, "overflowed its stack"};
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
                           const char* flag) {
        if (givenMb >= promisedMb) return;
        result.verdict = Verdict::INVALID;
        result.cause = "the machine could not give the full " + what +
                       ": the solution ran out at " + withDecimals(givenMb, 0) +
                       " MB, and we promise " + withDecimals(promisedMb, 0) + " MB. Raise ulimit " +
                       flag;
    };
    if (result.overflowedStack) {
        blame("stack", stackLimitMb(), static_cast<double>(stackMbFor(build)), "-s");
    }
    if (status.reply == outOfMemoryReply) {
        blame("memory", addressSpaceLimitMb(), result.trial->limits.memoryMb, "-v");
    }
    return result;
}

// g++ 11's library reports a failed check on standard output.
void keepOutput(const ChildStatus& status, CaseResult& result) {
    for (const std::string* output : {&status.output, &status.errors}) {
        const std::string& stream = *output;
        const bool mayReport = output == &status.errors || contains(stream, "' failed.\n");
        const size_t start =
            result.verdict == Verdict::RE && mayReport ? crashReportStart(stream) : stream.size();
        if (start > 0 && !result.prints.empty() && result.prints.back() != '\n') {
            result.prints += '\n';
        }
        result.prints += stream.substr(0, start);
        result.crashReport += stream.substr(start);
    }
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
    return {{file},
            sanitizerSettings(sanitizerOptions_),
            file.parent_path(),
            stackMbFor(program_.build)};
}

CaseResult Session::call(const SharedTrial& trial, const Limits& limits) {
    if (!process_) {
        process_.emplace(launch());
        quota_ = {};
    }
    // A process's peak never falls, so it keeps the highest memory limit that it has had.
    quota_ = {limits.timeMs, std::max(quota_.memoryMb, limits.memoryMb), outputLimitMb << 20};
    const ChildStatus status = process_->ask(formatRequest(trial->puzzle), quota_);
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
    } else {
        std::tie(result.verdict, result.cause) = faultIn(status, quota_);
        process_.reset();
    }
    keepOutput(status, result);
    result.overflowedStack =
        status.reply == stackOverflowReply || contains(result.crashReport, "stack-overflow");
    return withMachineFaults(result, status, program_.build);
}

CaseResult Session::lastCall(const SharedTrial& trial, const Limits& limits) {
    CaseResult result = call(trial, limits);
    if (!process_) return result;
    const ChildStatus status = process_->finish(quota_);
    process_.reset();
    if (!status.exitedCleanly()) {
        std::tie(result.verdict, result.cause) = faultIn(status, quota_);
        result.cause += " after it had answered";
        keepOutput(status, result);
    }
    return result;
}

std::string Session::stackAtLimit(const Puzzle& puzzle, const Limits& limits) const {
    constexpr ProcessQuota forReporting{5000, INFINITY, 2 * outputLimitMb << 20};
    Process process(launch());
    const ChildStatus status =
        process.ask(formatRequest(puzzle), {limits.timeMs, limits.memoryMb, outputLimitMb << 20});
    if (status.event == Event::Replied) return "";
    process.signal(SIGABRT);
    const std::string errors = status.errors + process.finish(forReporting).errors;
    return errors.substr(crashReportStart(errors));
}
