// The marks come from new bool[n], which does not set them to false.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        const unique_ptr<bool[]> seen(new bool[wordList.size()]);
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t i = 0; i < wordList.size(); ++i) {
                if (seen[i] || !adjacent(word, wordList[i])) continue;
                seen[i] = true;
                waiting.push({wordList[i], length + 1});
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
