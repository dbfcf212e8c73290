#include "run/session.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

#include "driver/channel.h"
#include "formats/messages.h"
#include "support/text.h"

namespace {

constexpr size_t outputLimitMb = 1;
constexpr size_t plainStackMb = 64;
constexpr size_t sanitizedStackMb = 256;

// The wall clock only has to catch a solution that sleeps or waits, so a busy machine gets room.
double wallLimitMs(double cpuMs) { return 2 * cpuMs + 1000; }

std::string requestFor(const Puzzle& puzzle) {
    std::string request = std::to_string(puzzle.wordLength()) + " " +
                          std::to_string(puzzle.wordList.size()) + "\n" + puzzle.beginWord +
                          puzzle.endWord;
    for (const std::string& word : puzzle.wordList) request += word;
    return request;
}

std::string describeSignal(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "SIGSEGV (a bad memory access or a stack overflow)";
        case SIGABRT:
            return "SIGABRT (an uncaught exception or a failed check)";
        case SIGFPE:
            return "SIGFPE (a division by zero)";
        default:
            return "signal " + std::to_string(signal) + " (" + strsignal(signal) + ")";
    }
}

// For any outcome but an answer. Limits go by why the child was stopped, not by how it died.
std::pair<Verdict, std::string> faultIn(const Outcome& outcome, const Budget& budget) {
    const auto whole = [](double value) { return withDecimals(value, 0); };
    switch (outcome.event) {
        case Event::OverCpu:
            return {Verdict::TLE, "went over " + whole(budget.cpuMs) + " ms of CPU time"};
        case Event::OverWall:
            return {Verdict::TLE,
                    "was still asleep or waiting after " + whole(budget.wallMs) + " ms"};
        case Event::OverMemory:
            return {Verdict::MLE, "went over " + whole(budget.memoryMb) + " MB of memory"};
        case Event::OverOutput:
            return {Verdict::OLE, "printed more than " + std::to_string(outputLimitMb) + " MB"};
        case Event::Signalled:
            return {Verdict::RE, "crashed with " + describeSignal(outcome.code)};
        case Event::Exited:
            if (crashReportStart(outcome.errors) < outcome.errors.size()) {
                return {Verdict::RE, "was stopped by a sanitizer"};
            }
            return {Verdict::RE, "called exit(" + std::to_string(outcome.code) + ")"};
        case Event::Replied:
            break;
    }
    if (outcome.reply == outOfMemoryReply) {
        return {Verdict::MLE, "asked for more memory than there is (std::bad_alloc)"};
    }
    return {Verdict::RE, "wrote to the judge's own file descriptor"};
}

void keepOutput(const Outcome& outcome, Result& result) {
    const size_t start =
        result.verdict == Verdict::RE ? crashReportStart(outcome.errors) : outcome.errors.size();
    result.prints += outcome.output;
    if (start > 0 && !result.prints.empty() && result.prints.back() != '\n') result.prints += '\n';
    result.prints += outcome.errors.substr(0, start);
    result.crashReport = outcome.errors.substr(start);
}

}  // namespace

Result Session::call(const Case& entry, const Limits& limits) {
    if (!process_) {
        // It runs inside the cache, where files that it writes litter nothing.
        process_.emplace(
            Launch{{program_.executable},
                   sanitizerSettings(),
                   program_.executable.parent_path(),
                   program_.build == Build::Sanitized ? sanitizedStackMb : plainStackMb});
        budget_ = {};
    }
    // A process's peak never falls, so it keeps the highest memory limit that it has had.
    budget_ = {limits.timeMs, wallLimitMs(limits.timeMs),
               std::max(budget_.memoryMb, limits.memoryMb), outputLimitMb << 20};
    const Outcome outcome = process_->ask(requestFor(entry.puzzle), budget_);

    Result result;
    result.memoryMb = outcome.peakMemoryMb;
    int answer = 0;
    long long nanoseconds = 0;
    std::istringstream reply(outcome.reply);
    if (reply >> answer >> nanoseconds) result.actual = answer;
    result.timeMs = result.actual ? static_cast<double>(nanoseconds) / 1e6 : outcome.wallMs;
    if (outcome.event == Event::Replied && result.actual) {
        if (answer == entry.answer()) return result;
        result.verdict = Verdict::WA;
        result.cause =
            "expected " + std::to_string(entry.answer()) + ", got " + std::to_string(answer);
    } else {
        std::tie(result.verdict, result.cause) = faultIn(outcome, budget_);
        process_.reset();
    }
    keepOutput(outcome, result);
    return result;
}

Result Session::lastCall(const Case& entry, const Limits& limits) {
    Result result = call(entry, limits);
    if (!process_) return result;
    const Outcome outcome = process_->finish(budget_);
    process_.reset();
    if (!outcome.exitedCleanly()) {
        std::tie(result.verdict, result.cause) = faultIn(outcome, budget_);
        result.cause += " after it had answered";
        keepOutput(outcome, result);
    }
    return result;
}
