// Calls itself for every neighbour, also for the one that it came from.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (beginWord == endWord) return 1;
        int best = 0;
        for (const string& other : wordList) {
            const int rest =
                adjacent(beginWord, other) ? ladderLength(other, endWord, wordList) : 0;
            if (rest != 0 && (best == 0 || rest + 1 < best)) best = rest + 1;
        }
        return best;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
