// Shrinks a failure in about a second, and looks for an input near it that the solution gets right.
#pragma once

#include "compile/toolchain.h"
#include "problem/result.h"

// Nothing, if it cannot be shrunk or does not repeat.
std::optional<SmallestFailure> findSmallest(const CaseResult& failure, const Programs& programs);
