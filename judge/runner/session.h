// Calls a compiled solution, again and again in one process, and gives each call its verdict.
#pragma once

#include "runner/process.h"
#include "runner/result.h"
#include "runner/toolchain.h"

class Session {
public:
    explicit Session(Program program) : program_(std::move(program)) {}

    // After a failure other than a wrong answer, the next call gets a new process.
    Result call(const Trial& trial);

    // Also lets the process exit, since a crash can follow a right answer.
    Result lastCall(const Trial& trial);

    bool isRunning() const { return process_.has_value(); }

private:
    Program program_;
    std::optional<Process> process_;
    Budget budget_{};
};
