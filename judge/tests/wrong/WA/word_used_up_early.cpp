// Searches from both ends, but looks for the other side only among the words that are not used up.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> unused(wordList.begin(), wordList.end());
        if (unused.count(endWord) == 0) return 0;
        set<string> smaller{beginWord};
        set<string> larger{endWord};
        for (int length = 2; !smaller.empty(); ++length) {
            if (smaller.size() > larger.size()) swap(smaller, larger);
            set<string> next;
            for (const string& word : smaller) {
                for (const string& other : wordList) {
                    if (!adjacent(word, other) || unused.erase(other) == 0) continue;
                    if (larger.count(other) != 0) return length;
                    next.insert(other);
                }
            }
            smaller = next;
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
