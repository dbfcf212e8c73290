// solution.cpp, in a unit where the compiler reports each step. See tests/unit/solution_test.cpp.
#include "solution/solution.cpp"

int solve(const string& beginWord, const string& endWord, vector<string>& wordList) {
    return Solution().ladderLength(beginWord, endWord, wordList);
}
