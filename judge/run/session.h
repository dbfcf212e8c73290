// Calls a compiled solution, again and again in one process, and gives each call its verdict.
#pragma once

#include "problem/result.h"
#include "toolchain/toolchain.h"

size_t stackMbFor(Build build);

// The puzzle as the driver reads it.
std::string formatRequest(const Puzzle& puzzle);

// A sanitizer option for runs with little time. Naming the lines of a report can take longer than
// the run may, and the finding would be lost as a time-out.
constexpr const char* withoutLineNames = "symbolize=0";

class Session {
public:
    explicit Session(Program program, std::string sanitizerOptions = "")
        : program_(std::move(program)), sanitizerOptions_(std::move(sanitizerOptions)) {}

    // After a failure other than a wrong answer, the next call gets a new process. INVALID
    // means that the machine is at fault.
    CaseResult call(const SharedTrial& trial, const Limits& limits);

    // Also lets the process exit, since a crash can follow a right answer.
    CaseResult lastCall(const SharedTrial& trial, const Limits& limits);

    // What a sanitized program reports when it is stopped at the limits, in a process of its own.
    std::string stackAtLimit(const Puzzle& puzzle, const Limits& limits) const;

    bool isRunning() const { return process_.has_value(); }

private:
    Launch launch() const;

    Program program_;
    std::string sanitizerOptions_;
    std::optional<Process> process_;
    ProcessQuota quota_{};
};
