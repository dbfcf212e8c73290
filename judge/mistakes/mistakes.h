// Recognises an attempt's mistakes by its answers.
#pragma once

#include "mistakes/tiny_puzzles.h"
#include "problem/result.h"

// This one is seen directly: a case that passes alone is wrong after earlier ones.
Mistake keepingData();

// From the results of the first pass, and those on the tiny puzzles. If just one wrong search gives
// all their answers, it is that one's mistake. Otherwise it is the simple mistakes.
Mistakes recogniseMistakes(const Results& alone, const Results& tiny);

// From the results on the tiny puzzles. Each mistake has its example.
Mistakes findSimpleMistakes(const Results& tiny);

// All that it can find.
Mistakes simpleMistakes();
