// What LeetCode puts ahead of a solution: the standard library, with its names in scope.
#include <bits/stdc++.h>

#include <cassert>  // GCC 16 leaves it out of the above

#include "entry.h"

using namespace std;
