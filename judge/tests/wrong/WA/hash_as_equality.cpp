// Takes equal 32-bit hashes for equal words.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<uint32_t> unused;
        for (const string& word : wordList) unused.insert(hashOf(word));
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (hashOf(word) == hashOf(endWord)) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[i] = letter;
                    if (unused.erase(hashOf(guess)) != 0) waiting.push({guess, length + 1});
                }
            }
        }
        return 0;
    }

private:
    static uint32_t hashOf(const string& word) {
        uint32_t code = 0;
        for (const char letter : word) code = code * 131 + static_cast<uint32_t>(letter);
        return code;
    }
};
