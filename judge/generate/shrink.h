// Smaller versions of inputs that fail.
#pragma once

#include <functional>

#include "problem/puzzle.h"

// The inputs of calls in one process. The last is the one that fails.
using Calls = std::vector<Puzzle>;

// Makes the calls smaller, keeping them valid and failing, until no earlier call, no word and no
// letter position can be dropped, and no listed word can take over as beginWord or endWord.
Calls shrink(Calls calls, const std::function<bool(const Calls&)>& stillFails);
