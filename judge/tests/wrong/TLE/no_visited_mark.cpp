// Never marks a word, so it circles for ever where there is no ladder.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> level{beginWord};
        for (int length = 1; !level.empty(); ++length) {
            if (level.count(endWord) != 0) return length;
            set<string> next;
            for (const string& word : level) {
                for (const string& other : wordList) {
                    if (adjacent(word, other)) next.insert(other);
                }
            }
            level = next;
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
