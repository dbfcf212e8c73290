#pragma once

#include "problem/case.h"

// At LeetCode's limits, and named.
Cases largeCases(const Words& dictionary);
