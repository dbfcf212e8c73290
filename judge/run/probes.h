// Further runs of a solution that is slow, to find out why. They decide no verdict.
#pragma once

#include "compile/toolchain.h"

// The sanitizer's report each time that the case is run and stopped part-way. There are none
// without sanitizers.
Lines sampleStacks(const CaseResult& slow, const Program& checked);

// Its results on a chain of two words and then on ever longer ones, for as long as it is accepted.
Results timesOnChains(const Program& plain, const Limits& limits);
