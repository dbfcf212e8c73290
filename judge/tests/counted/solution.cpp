// solution.cpp, in a unit where the compiler reports each step. See tests/algorithm/.
#include "solution/solution.cpp"

int solve(const string& beginWord, const string& endWord, vector<string>& wordList) {
    return Solution().ladderLength(beginWord, endWord, wordList);
}
