// Finds each new word, but never pushes it.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[i] = letter;
                    if (unused.erase(guess) != 0 && guess == endWord) return length + 1;
                }
            }
        }
        return 0;
    }
};
