// Running a solution: from programs and cases to results.
#pragma once

#include <functional>

#include "problem/result.h"
#include "toolchain/toolchain.h"

// The two passes that decide a verdict.

// Sanitizers multiply time and memory, and add a fixed cost of their own.
Limits withSanitizers(const Limits& limits);

Trials makeTrials(Cases cases, const LimitOverrides& commandLine);

// The cases after the one that stops a pass are skipped. The first failure is the first in the
// cases' own order; otherwise the first pass takes the small ones first. A run is hopeless after
// three broken limits, three failures in the second pass, or one hang on a tiny case.
enum class Stop { Never, AtFirstFailure, WhenHopeless };

// Hears of each result as it comes, from one thread at a time.
using Listener = std::function<void(const CaseResult&)>;

// Each case in a plain process of its own, on all cores.
Results firstPass(const Program& plain, const Trials& trials, Stop stop,
                  const Listener& listener = {});

inline bool needsSecondPass(const CaseResult& first) {
    return !first.failed() && !first.skipsSecondPass;
}

// Those cases once more, as LeetCode runs them: in order, in one process, with sanitizers.
// Its results take the place of the first pass's, except for their time and memory.
Results secondPass(const Program& checked, const Results& first, Stop stop,
                   const Listener& listener = {});

// A wrong answer or a broken limit may be only the symptom of a memory error. This makes an RE of
// each in which the sanitizers find one. After a few of those, the other failures are skipped.
Results withFindings(const Program& checked, const Results& first, Stop stop);

// Reruns a first-pass failure under the sanitizers, which can often name the line at fault.
CaseResult withStackTrace(const Program& checked, CaseResult failure);

// Shrinks a failure in about a second, and looks for an input near it that the solution gets right.

// Nothing, if it cannot be shrunk or does not repeat.
std::optional<SmallestFailure> findSmallest(const CaseResult& failure, const Programs& programs);

// Further runs of a solution that is slow, to find out why. They decide no verdict.

// The sanitizer's report each time that the case is run and stopped part-way. There are none
// without sanitizers.
Lines sampleStacks(const CaseResult& slow, const Program& checked);

// Its results on a chain of two words and then on ever longer ones, for as long as it is accepted.
Results timesOnChains(const Program& plain, const Limits& limits);

// From a solution to its results: the build, the first pass, the second, and the remarks.

// What will be shown in detail, and so is worth tracing to a line.
enum class Detail { SmallestFailure, EveryCase };

struct Judge {
    Toolchain toolchain;
    Build secondBuild = Build::Sanitized;
    Stop stop = Stop::WhenHopeless;
    Limits limits{};       // the time is for the total too
    std::string lesson{};  // the page that advice points to
    Detail detail = Detail::SmallestFailure;
    bool skipsSlowCases = false;  // in the second pass, once the run has proved slow

    // Called as a pass starts, for a listener that is kept until it ends.
    std::function<Listener(std::string_view pass, size_t cases)> watch =
        [](std::string_view /*pass*/, size_t /*cases*/) { return Listener(); };

    JudgedSolution run(const Source& solution, const Trials& trials) const;

    // Its two steps, for many runs of one build.
    Programs build(const Source& solution) const {
        return toolchain.buildBoth(solution, secondBuild);
    }
    Results bothPasses(const Programs& programs, const Trials& trials) const;
};

// Times solutions side by side, one at a time.

constexpr size_t timedRuns = 5;

struct Timing {
    Results results{};  // with the median of their times
    double spread = 0;  // half the range of its runs' means, as a share of their median
};

// A time-out ends a program's runs. The listener hears of each turn, with a failure if the program
// has had one.
std::vector<Timing> runBenchmark(const std::vector<Program>& programs, const Trials& trials,
                                 const Listener& listener);
