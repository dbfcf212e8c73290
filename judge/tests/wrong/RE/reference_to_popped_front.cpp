// Keeps a reference to the front of the queue, and uses it after pop().
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> seen{beginWord};
        queue<pair<string, int>> waiting;
        waiting.push({beginWord, 1});
        while (!waiting.empty()) {
            const auto& [word, length] = waiting.front();
            waiting.pop();
            if (word == endWord) return length;
            for (const string& other : wordList) {
                if (!adjacent(word, other) || !seen.insert(other).second) continue;
                waiting.push({other, length + 1});
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
