// Word Ladder without a graph: the next level is whatever a scan of the unused words finds one
// letter away from this level. For n words of L letters: O(n^2 L) time and O(n) memory.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<string_view> unused(wordList.begin(), wordList.end());
        vector<string_view> level{beginWord};
        for (int length = 1; !level.empty(); ++length) {
            if (find(level.begin(), level.end(), endWord) != level.end()) return length;
            const auto reached = partition(unused.begin(), unused.end(),
                                           [&](string_view word) { return !touches(level, word); });
            level.assign(reached, unused.end());
            unused.erase(reached, unused.end());
        }
        return 0;
    }

private:
    static bool touches(const vector<string_view>& level, string_view word) {
        return any_of(level.begin(), level.end(), [&](string_view other) {
            const auto [here, there] = mismatch(word.begin(), word.end(), other.begin());
            return here != word.end() && equal(here + 1, word.end(), there + 1);
        });
    }
};
