// Tells a person what came of a run. Nothing here runs a solution.
#pragma once

#include "problem/case.h"
#include "support/files.h"

// "hit → hot → dot → dog → cog", or why there is no ladder.
std::string describeLadder(const Puzzle& puzzle);

// The oracle's objections, so that a wrong case is never silently blamed on the solution.
void sayDoubts(const Cases& cases);

// The verdict, the case's name and what went wrong, in one line.
void sayFailure(const Case& failed);

// That line, then all that helps to find the fault.
void explainFailure(const Case& failed, const Source& solution);

void explainCompileError(const std::string& messages, const Source& solution);
void sayTestcase(const Cases& cases);
void saySummary(const Judgement& judgement);

// The first entrant is the baseline.
void sayRace(const std::vector<Judgement>& entrants);
