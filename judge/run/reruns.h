// Runs a solution that has failed on other puzzles, to learn more about that failure.
#pragma once

#include "run/run.h"

// The failure's case, with another puzzle.
SharedTrial trialLike(const CaseResult& failure, const Puzzle& puzzle);

// With little more time than the failure took, so that a hang costs little.
CaseResult callBriefly(const Program& program, const SharedTrial& trial, const CaseResult& failure);

// On the tiny puzzles that show simple mistakes. Some may have no result.
Results runTinyPuzzles(const Program& plain, const CaseResult& failure);
