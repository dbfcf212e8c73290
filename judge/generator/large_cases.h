#pragma once

#include "cases/case.h"

// The cases at LeetCode's limits, named and noted, without their answers.
std::vector<Case> largeCases(const Words& dictionary);
