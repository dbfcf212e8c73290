#pragma once

#include "problem/result.h"

// The one to explain: an example if one fails, else a small case with something to trace. Null if
// none fails.
const CaseResult* mostTellingFailure(const Results& results);
