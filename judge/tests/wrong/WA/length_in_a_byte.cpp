// Keeps the ladder's length in a type that ends at 255.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        queue<pair<string, uint8_t>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[i] = letter;
                    if (unused.erase(guess) != 0) {
                        waiting.push({guess, static_cast<uint8_t>(length + 1)});
                    }
                }
            }
        }
        return 0;
    }
};
