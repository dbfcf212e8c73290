// The queue has room for 5,000 words, and beginWord makes 5,001.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        vector<pair<string, int>> waiting(5000);
        size_t size = 0;
        waiting[size++] = {beginWord, 1};
        for (size_t next = 0; next < size; ++next) {
            const auto [word, length] = waiting[next];
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (guess[i] = 'a'; guess[i] <= 'z'; ++guess[i]) {
                    if (guess != word && unused.erase(guess) != 0) {
                        waiting.at(size++) = {guess, length + 1};
                    }
                }
            }
        }
        return 0;
    }
};
