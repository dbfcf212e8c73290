// The two passes that decide a verdict. Each sets the results of the cases that it runs.
#pragma once

#include <functional>

#include "compile/toolchain.h"
#include "problem/case.h"

// The cases after the one that stops a pass are left without a result. The first failure is the
// first in the cases' own order; otherwise the first pass takes the small ones first.
enum class Stop { Never, AtFirstFailure, AfterTimeOuts };

// Hears of each result as it comes, from one thread at a time.
using Listener = std::function<void(const Result&)>;

// Each case in a plain process of its own, on all cores.
void firstPass(const Programs& programs, Cases& cases, Stop stop, const Listener& listener = {});

// The accepted cases once more, as LeetCode runs them: in order, in one process, with sanitizers.
// Its result replaces the case's, except for the first pass's time and memory.
void secondPass(const Programs& programs, Cases& cases, Stop stop, const Listener& listener = {});

// Reruns a first-pass failure under the sanitizers, which can often name the line at fault.
void addCrashReport(const Programs& programs, Case& entry);
