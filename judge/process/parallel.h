// Spreads the judge's own work over the cores.
#pragma once

#include <cstddef>
#include <functional>

// Calls work(0) to work(count - 1) on all cores, starting them in that order. After an exception
// no more are started, and the one from the lowest index is thrown again.
void inParallel(size_t count, const std::function<void(size_t)>& work);
