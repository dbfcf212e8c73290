// Calls a compiled solution, again and again in one process, and gives each call its verdict.
#pragma once

#include "compile/toolchain.h"
#include "problem/case.h"
#include "process/process.h"

constexpr size_t plainStackMb = 64;

// The puzzle as the driver reads it.
std::string requestFor(const Puzzle& puzzle);

class Session {
public:
    explicit Session(Program program) : program_(std::move(program)) {}

    // After a failure other than a wrong answer, the next call gets a new process.
    Result call(const Case& entry, const Limits& limits);

    // Also lets the process exit, since a crash can follow a right answer.
    Result lastCall(const Case& entry, const Limits& limits);

    bool isRunning() const { return process_.has_value(); }

private:
    Program program_;
    std::optional<Process> process_;
    Budget budget_{};
};
