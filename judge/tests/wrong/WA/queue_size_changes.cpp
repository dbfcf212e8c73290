// Reads the queue's size on each turn of a level's loop, while words join and leave it.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> seen{beginWord};
        queue<string> waiting({beginWord});
        for (int length = 1; !waiting.empty(); ++length) {
            for (size_t done = 0; done < waiting.size(); ++done) {
                const string word = waiting.front();
                waiting.pop();
                if (word == endWord) return length;
                for (const string& other : wordList) {
                    if (adjacent(word, other) && seen.insert(other).second) waiting.push(other);
                }
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
