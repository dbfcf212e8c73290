// Keeps a flag for every possible word, of which there are 26 to the power of the length.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<char> unused(numberOf(string(beginWord.size(), 'z')) + 1);
        for (const string& word : wordList) unused[numberOf(word)] = 1;
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[i] = letter;
                    if (exchange(unused[numberOf(guess)], 0) != 0) {
                        waiting.push({guess, length + 1});
                    }
                }
            }
        }
        return 0;
    }

private:
    static size_t numberOf(const string& word) {
        size_t number = 0;
        for (const char letter : word) number = number * 26 + static_cast<size_t>(letter - 'a');
        return number;
    }
};
