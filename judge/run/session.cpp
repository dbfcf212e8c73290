#include "run/session.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

#include "driver/channel.h"
#include "formats/messages.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

constexpr size_t outputLimitMb = 1;
constexpr size_t sanitizedStackMb = 256;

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
            return {Verdict::TLE, "went over " + whole(budget.timeMs) + " ms of CPU time"};
        case Event::Overslept:
            return {Verdict::TLE, "went over " + whole(budget.timeMs) + " ms, asleep or waiting"};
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

// The system's loader names the program when it cannot start it, as where the compiler has a newer
// C++ library than the system.
void refuseIfUnloadable(const Outcome& outcome, const fs::path& executable) {
    const std::string opening = executable.string() + ": ";
    if (outcome.event != Event::Exited || !startsWith(outcome.errors, opening)) return;
    if (!contains(outcome.errors, "(required by") && !contains(outcome.errors, "while loading"))
        return;
    const std::string cause = splitLines(outcome.errors.substr(opening.size()))[0];
    throw Refusal("the machine cannot start what this compiler builds: " +
                  cause.substr(0, cause.find(" (required by")) +
                  ". Put the folder of the compiler's libraries in LD_LIBRARY_PATH");
}

// g++ 11's library reports a failed check on standard output.
void keepOutput(const Outcome& outcome, Result& result) {
    for (const std::string* output : {&outcome.output, &outcome.errors}) {
        const std::string& stream = *output;
        const bool mayReport = output == &outcome.errors || contains(stream, "' failed.\n");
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

std::string requestFor(const Puzzle& puzzle) {
    std::string request = std::to_string(puzzle.wordLength()) + " " +
                          std::to_string(puzzle.wordList.size()) + "\n" + puzzle.beginWord +
                          puzzle.endWord;
    for (const std::string& word : puzzle.wordList) request += word;
    return request;
}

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
    budget_ = {limits.timeMs, std::max(budget_.memoryMb, limits.memoryMb), outputLimitMb << 20};
    const Outcome outcome = process_->ask(requestFor(entry.puzzle), budget_);
    refuseIfUnloadable(outcome, program_.executable);

    Result result;
    result.memoryMb = outcome.peakMemoryMb;
    int answer = 0;
    double wallNs = 0;
    double cpuNs = 0;
    std::istringstream reply(outcome.reply);
    if (reply >> answer >> wallNs >> cpuNs) result.actual = answer;
    result.wallMs = wallNs / 1e6;
    // The wall clock is the finer one, but it also runs while the solution waits for a core.
    result.timeMs = result.actual ? std::min(result.wallMs, cpuNs / 1e6 + outcome.asleepMs)
                                  : outcome.cpuMs + outcome.asleepMs;
    if (outcome.event == Event::Replied && result.actual) {
        if (answer != entry.answer()) {
            result.verdict = Verdict::WA;
            result.cause =
                "expected " + std::to_string(entry.answer()) + ", got " + std::to_string(answer);
        }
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
