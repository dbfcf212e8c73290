#pragma once

#include "generate/random.h"
#include "problem/puzzle.h"

// The answer of these two changes if any pair of twins is taken for one word. The first is against
// a hash that stands for a word in a visited set or an index, the second against one that only
// decides whether a word is listed.
Puzzle ladderThroughTwins(Random& random);
Puzzle ladderPastUnlistedTwins(Random& random);
