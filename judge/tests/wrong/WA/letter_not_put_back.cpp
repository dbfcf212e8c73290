// Tries every letter at a position, and goes on without putting the first one back.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (char& position : word) {
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    position = letter;
                    if (unused.erase(word) != 0) waiting.push({word, length + 1});
                }
            }
        }
        return 0;
    }
};
