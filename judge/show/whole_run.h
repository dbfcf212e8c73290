// What is said before and after all the cases.
#pragma once

#include "show/layout.h"

// "Judging a.cpp on 3 cases", then what sayMarkedLines has to say.
void sayHeading(const std::string& verb, const Source& solution, const std::string& rest);
void sayMarkedLines(const Source& solution);

// The oracle's objections, so that a wrong case is never silently blamed on the solution.
void sayDoubts(const Trials& trials);

void sayRefusals(const Lines& refusals);

// What the summary has above its last line.
Page closingNotes(const JudgedSolution& judged);

void saySummary(const JudgedSolution& judged);
