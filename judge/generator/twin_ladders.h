// Puzzles whose answer changes if any pair of twins is taken for one word.
#pragma once

#include "problem/puzzle.h"
#include "problem/random.h"

// Against a hash that stands for a word in a visited set or an index.
Puzzle ladderThroughTwins(Random& random);

// Against a hash that only decides whether a word is listed.
Puzzle ladderPastUnlistedTwins(Random& random);
