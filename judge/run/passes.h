// The two passes that decide a verdict.
#pragma once

#include <functional>

#include "compile/toolchain.h"

// Sanitizers multiply time and memory, and add a fixed cost of their own.
Limits withSanitizers(const Limits& limits);

Trials trialsOf(Cases cases, const LimitOverrides& commandLine);

// The cases after the one that stops a pass are skipped. The first failure is the first in the
// cases' own order; otherwise the first pass takes the small ones first. A run is hopeless after
// three broken limits, three failures in the second pass, or one hang on a tiny case.
enum class Stop { Never, AtFirstFailure, WhenHopeless };

// Hears of each result as it comes, from one thread at a time.
using Listener = std::function<void(const CaseResult&)>;

// Each case in a plain process of its own, on all cores.
Results firstPass(const Program& plain, const Trials& trials, Stop stop,
                  const Listener& listener = {});

inline bool isDueForSecondPass(const CaseResult& first) {
    return !first.failed() && !first.isSpared;
}

// Those cases once more, as LeetCode runs them: in order, in one process, with sanitizers.
// Its results take the place of the first pass's, except for their time and memory.
Results secondPass(const Program& checked, const Results& first, Stop stop,
                   const Listener& listener = {});

// A wrong answer or a broken limit may be only the symptom of a memory error. This makes an RE of
// each in which the sanitizers find one. After a few of those, the other failures are skipped.
Results withFindings(const Program& checked, const Results& first, Stop stop);

// Reruns a first-pass failure under the sanitizers, which can often name the line at fault.
CaseResult traced(const Program& checked, CaseResult failure);
