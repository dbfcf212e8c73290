// The JSON that REPORT writes: an object for one solution, an array for several.
#pragma once

#include "problem/result.h"

std::string reportText(const JudgedSolution& judged);
std::string reportText(const JudgedSolutions& attempts);

// Whether this or an earlier release could have written it.
bool isReportFile(const fs::path& file);
