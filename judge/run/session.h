// Calls a compiled solution, again and again in one process, and gives each call its verdict.
#pragma once

#include "problem/result.h"
#include "toolchain/toolchain.h"

size_t stackMbFor(Build build);

// The puzzle as the driver reads it.
std::string formatRequest(const Puzzle& puzzle);

// For runs whose report is not shown. Naming its lines can take a second.
inline Lines withoutLineNames() { return sanitizerSettings("symbolize=0"); }

enum class AtTimeLimit { TakeStack, GiveUp };

class Session {
public:
    explicit Session(Program program, Lines environment = sanitizerSettings())
        : program_(std::move(program)), environment_(std::move(environment)) {}

    // After a failure other than a wrong answer, the next call gets a new process. INVALID
    // means that the machine is at fault.
    CaseResult call(const SharedTrial& trial, const Limits& limits);

    // Also lets the process exit, since a crash can follow a right answer.
    CaseResult lastCall(const SharedTrial& trial, const Limits& limits);

    // Stops a sanitized program at the limits, and gives its report. Nothing, if it has answered.
    std::optional<Crash> stackAtLimit(const Puzzle& puzzle, const Limits& limits,
                                      AtTimeLimit atTimeLimit);

    // For the next process.
    void setStackMb(size_t stackMb) { stackMb_ = stackMb; }

    bool isRunning() const { return process_.has_value(); }

private:
    Launch launch() const;

    Program program_;
    Lines environment_;
    size_t stackMb_ = stackMbFor(program_.build);
    std::optional<Process> process_;
    ProcessQuota quota_{};
};
