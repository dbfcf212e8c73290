// Files a word under what is left without one letter, and forgets where that letter stood.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        map<string, vector<string>> filed;
        for (const string& word : wordList) {
            for (size_t i = 0; i < word.size(); ++i)
                filed[string(word).erase(i, 1)].push_back(word);
        }
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                for (const string& other : exchange(filed[string(word).erase(i, 1)], {})) {
                    waiting.push({other, length + 1});
                }
            }
        }
        return 0;
    }
};
