// What bench shows.
#pragma once

#include "problem/result.h"

// The first entrant is the baseline.
void sayRace(const JudgedSolutions& entrants, const Trials& trials);
