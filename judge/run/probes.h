// Further runs of a solution that is slow, to find out why. They decide no verdict.
#pragma once

#include "compile/toolchain.h"

// The sanitizer's report each time that the case is run and stopped part-way. There are none
// without sanitizers.
Lines stopsDuring(const CaseResult& slow, const Program& checked);

// Its results on ever longer chains, for as long as it is accepted.
Results timesOnChains(const Program& plain, const Limits& limits);
