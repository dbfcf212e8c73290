// Recognises mistakes by their answers: wrong searches run on the spot, on the same small cases.
#pragma once

#include "mistakes/tiny_puzzles.h"
#include "problem/result.h"

// This one is seen directly: a case that passes alone is wrong after earlier ones.
Mistake keepingData();

// From the results of the first pass: the fewest mistakes that together give all their answers.
// None, if other mistakes that are as few give them too.
Mistakes recogniseMistakes(const Results& alone);

// From the results on the tiny puzzles. Each mistake has its example.
Mistakes findSimpleMistakes(const Results& tiny);
Mistakes simpleMistakes();
