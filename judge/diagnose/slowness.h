// What kind of slow a solution is, and where. Each remark is measured, or is left unsaid.
#pragma once

#include "problem/result.h"

// The smallest case that ran out of time or memory, or else the slowest of a slow total. Null if
// there is none, or if another fault should be mended first.
const CaseResult* slowCaseToExplain(const JudgedSolution& judged);

// Too large to blame a search that goes round in circles.
bool isLargeList(const Puzzle& puzzle);

Lines remarksOnRunaway(const CaseResult& overrun, const Results& results);

// From its results on ever longer chains.
Lines remarksOnGrowth(const Results& chains);

// From a sanitizer's report for each time that it was stopped.
Lines remarksOnStops(const Lines& reports, const Source& solution);
