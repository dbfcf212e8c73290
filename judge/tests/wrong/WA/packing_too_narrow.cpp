// Packs five bits a letter into an integer that holds only six letters.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<uint32_t> unused;
        for (const string& word : wordList) unused.insert(packed(word));
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (packed(word) == packed(endWord)) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[i] = letter;
                    if (unused.erase(packed(guess)) != 0) waiting.push({guess, length + 1});
                }
            }
        }
        return 0;
    }

private:
    static uint32_t packed(const string& word) {
        uint32_t code = 0;
        for (const char letter : word) code = code << 5 | static_cast<uint32_t>(letter - 'a');
        return code;
    }
};
