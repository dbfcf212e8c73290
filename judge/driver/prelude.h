// What LeetCode puts ahead of a solution: the standard library, with its names in scope.
#include <bits/stdc++.h>

#include "entry.h"

using namespace std;
