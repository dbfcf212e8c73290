#pragma once

#include "generate/random.h"
#include "problem/puzzle.h"

// A valid puzzle within LeetCode's limits. Word length, alphabet, size, shape, order and the
// places of beginWord and endWord all vary. Most are small, and a few have over 1,000 words.
Puzzle randomPuzzle(Random& random);
