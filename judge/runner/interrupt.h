// Ctrl-C becomes an exception, so that destructors end the children and remove unfinished files.
#pragma once

#include <exception>

struct Interrupted : std::exception {};

// Call this before there is anything to clean up. Until then a signal ends the judge at once.
void catchInterrupts();

void throwIfInterrupted();

// Ends the program by the signal that was caught, if any, as shells and make expect.
void dieIfInterrupted();
