// Breadth first, with a call for each level. Each call has its own copy of the unused words.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        return search({beginWord}, endWord, {wordList.begin(), wordList.end()});
    }

private:
    static int search(const vector<string>& level, const string& endWord, set<string> unused) {
        if (level.empty()) return 0;
        vector<string> next;
        for (const string& word : level) {
            if (word == endWord) return 1;
            for (size_t i = 0; i < word.size(); ++i) {
                string guess = word;
                for (guess[i] = 'a'; guess[i] <= 'z'; ++guess[i]) {
                    if (unused.erase(guess) != 0) next.push_back(guess);
                }
            }
        }
        const int rest = search(next, endWord, unused);
        return rest == 0 ? 0 : rest + 1;
    }
};
