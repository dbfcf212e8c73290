#pragma once

#include "problem/case.h"

// Puzzles of at most 30 words that tell wrong searches from the right one.
Cases casesAgainstMutants();
