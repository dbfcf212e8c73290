// How the judge's own work is spread over the cores, and how it is stopped.
#pragma once

#include <cstddef>
#include <exception>
#include <functional>

// Calls work(0) to work(count - 1) on all cores, starting them in that order. After an exception
// no more are started, and the one from the lowest index is thrown again.
void inParallel(size_t count, const std::function<void(size_t)>& work);

// Ctrl-C becomes an exception, so that destructors end the children and remove unfinished files.
struct Interrupted : std::exception {};

// Call this before there is anything to clean up. Until then a signal ends the judge at once.
void catchInterrupts();

void throwIfInterrupted();

// Ends the program by the signal that was caught, if any, as shells and make expect.
void dieIfInterrupted();
