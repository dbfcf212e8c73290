// Compares each pair of words once, and adds the edge in one direction only.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        wordList.insert(wordList.begin(), beginWord);
        vector<vector<size_t>> edges(wordList.size());
        for (size_t i = 0; i < wordList.size(); ++i) {
            for (size_t j = i + 1; j < wordList.size(); ++j) {
                if (adjacent(wordList[i], wordList[j])) edges[i].push_back(j);
            }
        }
        vector<bool> seen(wordList.size());
        queue<pair<size_t, int>> waiting;
        for (waiting.push({0, 1}); !waiting.empty(); waiting.pop()) {
            const auto [word, length] = waiting.front();
            if (wordList[word] == endWord) return length;
            for (const size_t next : edges[word]) {
                if (!seen[next]) waiting.push({next, length + 1});
                seen[next] = true;
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
