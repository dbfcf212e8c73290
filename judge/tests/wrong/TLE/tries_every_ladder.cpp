// Backtracks through every ladder to find the shortest.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (beginWord == endWord) return 1;
        int best = 0;
        onLadder.insert(beginWord);
        for (const string& other : wordList) {
            if (!adjacent(beginWord, other) || onLadder.count(other) != 0) continue;
            const int rest = ladderLength(other, endWord, wordList);
            if (rest != 0 && (best == 0 || rest + 1 < best)) best = rest + 1;
        }
        onLadder.erase(beginWord);
        return best;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }

    set<string> onLadder;
};
