// The two passes that decide a verdict.
#pragma once

#include <functional>
#include <vector>

#include "runner/result.h"
#include "runner/toolchain.h"

using Results = std::vector<Result>;

// Hears of each result as it comes, from one thread at a time.
using Listener = std::function<void(const Result&)>;

// Each trial in a plain process of its own, on all cores. With `failFast`, in either pass, the
// results end at the first failure.
Results firstPass(const Programs& programs, const std::vector<Trial>& trials, bool failFast,
                  const Listener& listener = {});

// The accepted trials once more, as LeetCode runs them: in order, in one process, with sanitizers.
// A failure replaces the trial's result, except for the first pass's time and memory.
void secondPass(const Programs& programs, const std::vector<Trial>& trials, Results& results,
                bool failFast, const Listener& listener = {});

// Reruns a first-pass failure under the sanitizers, which can often name the line at fault.
void addCrashReport(const Programs& programs, const Trial& trial, Result& result);
