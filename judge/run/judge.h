// From a solution to its results: the build, the first pass, the second, and the remarks.
#pragma once

#include "run/passes.h"

// What will be shown in detail, and so is worth tracing to a line.
enum class Detail { SmallestFailure, EveryCase };

struct Judge {
    Toolchain toolchain;
    Build secondBuild = Build::Sanitized;
    Stop stop = Stop::WhenHopeless;
    Limits limits{};       // the time is for the total too
    std::string lesson{};  // the page that advice points to
    Detail detail = Detail::SmallestFailure;
    bool sparesSlowCases =
        false;  // the second pass, once a limit is broken or the total is over it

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
