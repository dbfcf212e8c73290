// Tells a person why something failed.
#pragma once

#include "cases/case.h"
#include "problem/oracle.h"
#include "runner/result.h"
#include "runner/toolchain.h"

// "hit → hot → dot → dog → cog", or why there is no ladder.
std::string describeLadder(const Puzzle& puzzle, const Exploration& found);

// The verdict, the case's name and what went wrong, in one line.
void sayFailure(const Case& failed, int expected, const Result& result);

// That line, then all that helps to find the fault.
void explainFailure(const Case& failed, int expected, const Result& result, const Source& solution);

void explainCompileError(const CompileError& error);
