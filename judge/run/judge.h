// From a solution to its results: the build, the first pass, the second, and the remarks.
#pragma once

#include "run/passes.h"

// The failures that will be shown in detail, and so are worth tracing to a line.
enum class Trace { MostTelling, Every };

struct Judge {
    Toolchain toolchain;
    Build secondBuild = Build::Sanitized;
    Stop stop = Stop::AfterTimeOuts;
    Limits limits{};  // the time is for the total too
    Trace trace = Trace::MostTelling;
    bool sparesSlowCases = false;  // the second pass, once the total is over the limit
    bool seeksCauses = true;       // traces and diagnoses, which take further runs

    // Called as a pass starts, for a listener that is kept until it ends.
    std::function<Listener(std::string_view pass, size_t cases)> watch =
        [](std::string_view /*pass*/, size_t /*cases*/) { return Listener(); };

    JudgedSolution judged(const Source& solution, const Trials& trials) const;

    // Its two steps, for many runs of one build.
    Programs build(const Source& solution) const {
        return toolchain.buildBoth(solution, secondBuild);
    }
    Results bothPasses(const Programs& programs, const Trials& trials) const;
};
