// Looks beginWord up among the listed words, where it need not be.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        map<string, int> lengths;
        for (const string& word : wordList) lengths[word] = 0;
        lengths.at(beginWord) = 1;
        queue<string> waiting;
        for (waiting.push(beginWord); !waiting.empty(); waiting.pop()) {
            const string word = waiting.front();
            if (word == endWord) return lengths[word];
            for (const string& other : wordList) {
                if (!adjacent(word, other) || lengths[other] != 0) continue;
                lengths[other] = lengths[word] + 1;
                waiting.push(other);
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
