// Recognises a mistake by its answers: wrong searches run on the spot, on the same small cases.
#pragma once

#include "mistakes/searches.h"
#include "problem/result.h"

// Any of its searches, on any of its graphs, makes the mistake.
struct KnownMistake {
    Mistake mistake;
    std::vector<GraphMaker> graphs;
    Searches searches;
};

// `wrongAnswer` is one of the attempt's. It is tried as what it returns for "no ladder".
std::vector<KnownMistake> knownMistakes(int wrongAnswer);

// This one is seen directly: a case that passes alone is wrong after earlier ones.
Mistake keepingData();

// From the results of the first pass. Nothing, unless exactly one mistake gives all their answers.
std::optional<Mistake> recogniseMistake(const Results& alone);
