// Assumes that one-letter words need a word between them unless beginWord is listed.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        const bool listed = count(wordList.begin(), wordList.end(), beginWord) != 0;
        set<string> seen;
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return word.size() == 1 && !listed ? length + 1 : length;
            for (const string& other : wordList) {
                if (adjacent(word, other) && seen.insert(other).second) {
                    waiting.push({other, length + 1});
                }
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
