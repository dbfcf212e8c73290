// Running a solution: from programs and cases to results and evidence.
#pragma once

#include <functional>

#include "problem/result.h"
#include "toolchain/toolchain.h"

// The two passes that decide a verdict.

// Sanitizers multiply time and memory, and add a fixed cost of their own.
Limits withSanitizers(const Limits& limits);

// What the second pass allows a case that has passed alone.
Limits limitsTogether(const CaseResult& alone);

Trials makeTrials(Cases cases, const LimitOverrides& commandLine);

// The cases after the one that stops a pass get no result. The first failure is the first in the
// cases' own order; otherwise the first pass takes the small ones first. A run is hopeless after
// three broken limits, three failures in the second pass, or one hang on a tiny case.
enum class Stop { Never, AtFirstFailure, WhenHopeless };

// Hears of each result as it comes, from one thread at a time.
using Listener = std::function<void(const CaseResult&)>;

// Each case in a plain process of its own, on all cores.
Results firstPass(const Program& plain, const Trials& trials, Stop stop,
                  const Listener& listener = {});

// The accepted cases once more, as LeetCode runs them: in order, in one process. Its results take
// the place of the first pass's, except for their time and memory.
Results secondPass(const Program& program, const Results& first, Stop stop,
                   const Listener& listener = {});

// A wrong answer or a broken limit may be only the symptom of a memory error. This makes an RE of
// each in which the sanitizers find one. Like the next, it changes nothing without them.
Results withFindings(const Program& program, Results results);

// Reruns a first-pass failure under the sanitizers, which can often name the line at fault.
CaseResult withStackTrace(const Program& program, CaseResult failure);

// Shrinks a failure in about a second, and looks for an input near it that the solution gets right.

// Gives nothing if the failure cannot be shrunk, or does not repeat.
std::optional<SmallestFailure> findSmallest(const CaseResult& failure, const Programs& programs);

// Further runs of a solution that breaks a limit or is slow in total, to find out why. They decide
// no verdict.

Evidence gatherEvidence(const JudgedSolution& judged, const Programs& programs,
                        const Limits& limits);

// From a solution to its results: the build, the first pass, the second, and the evidence.

// What will be shown in detail, and so is worth tracing to a line.
enum class Detail { SmallestFailure, EveryCase };

struct Judge {
    Toolchain toolchain;
    Build secondBuild = Build::Sanitized;
    Stop stop = Stop::WhenHopeless;
    Limits limits{};  // for each case
    bool runsTogetherAfterFailure = true;
    Detail detail = Detail::SmallestFailure;

    // Called as a pass starts, for a listener that is kept until it ends.
    std::function<Listener(std::string_view pass, size_t cases)> watch =
        [](std::string_view /*pass*/, size_t /*cases*/) { return Listener(); };

    // Called after the first pass, since the second can then take minutes.
    std::function<void(double totalMs, double limitMs)> onSlowTotal = [](double, double) {};

    // "sanitizers" or "AddressSanitizer", if the second pass runs without that; else empty.
    std::string missingSanitizers() const;

    JudgedSolution run(const Source& solution, const Trials& trials) const;

    // Its steps, for many runs of one build.
    Programs build(const Source& solution) const {
        return toolchain.buildBoth(solution, secondBuild);
    }
    Results runAlone(const Programs& programs, const Trials& trials) const;
    Results runTogether(const Programs& programs, const Results& alone) const;

    // Runs it further, for the line, the smallest input, the evidence and the mistakes.
    JudgedSolution withCauses(JudgedSolution judged, Programs programs, const Results& alone) const;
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
