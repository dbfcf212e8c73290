// Erases a word from the set, and then moves on from the iterator that pointed at it.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> unused(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (auto other = unused.begin(); other != unused.end(); ++other) {
                if (!adjacent(word, *other)) continue;
                waiting.push({*other, length + 1});
                unused.erase(other);
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
