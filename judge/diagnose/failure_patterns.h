// What a run's failures have in common. Each remark is a counted fact, or is left unsaid.
#pragma once

#include "problem/result.h"

// How the wrong answers are wrong, and when the solution fails.
Lines remarksOnPatterns(const Results& results);
