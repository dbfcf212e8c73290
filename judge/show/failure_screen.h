// One failure in detail, and what to do next.
#pragma once

#include "show/layout.h"

// Commands to offer; an empty one is not offered.
struct NextSteps {
    CommandLine rerun{};
    CommandLine debug{};
    CommandLine listAll{};
};

// Also counts the other failures. It leaves room on the screen for a run's other lines.
void explainFailure(const JudgedSolution& judged, const CaseResult& failure,
                    const NextSteps& steps);

// A line for each.
void listFailures(const Results& results);

// A few lines, and the command that shows the rest.
void explainCompileError(const Lines& summary, const CommandLine& showAll);
