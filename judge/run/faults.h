// From how a solution's process ended to a verdict, and who is at fault.
#pragma once

#include "problem/result.h"
#include "toolchain/toolchain.h"

constexpr size_t outputLimitMb = 1;

bool wasStoppedBySanitizer(const ChildStatus& status);

// Adds the solution's own prints to the result, and what a tool has said of its crash.
CaseResult withOutput(CaseResult result, const ChildStatus& status, const Source& solution);

// For a call that gave no answer, once it has its output: sets the verdict and the cause.
CaseResult withFault(CaseResult result, const ChildStatus& status, const ProcessQuota& quota);

// What is the machine's fault, and not the solution's.

// Makes the result INVALID if it ran out of stack or memory that the machine did not give it.
CaseResult withMachineFaults(CaseResult result, const ChildStatus& status, Build build);

// Throws a MachineError if the system could not even start the program.
void checkLoaded(const ChildStatus& status, const fs::path& executable);
