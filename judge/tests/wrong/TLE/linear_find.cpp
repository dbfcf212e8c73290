// Looks for each guess with std::find, which reads the whole list.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> seen{beginWord};
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[i] = letter;
                    if (find(wordList.begin(), wordList.end(), guess) == wordList.end()) continue;
                    if (seen.insert(guess).second) waiting.push({guess, length + 1});
                }
            }
        }
        return 0;
    }
};
