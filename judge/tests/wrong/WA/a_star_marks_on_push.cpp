// A* that marks a word when it is pushed, so a shorter way to it, found later, is lost.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<bool> marked(wordList.size());
        set<tuple<int, int, size_t, string>> open{{0, 1, 0, beginWord}};
        while (!open.empty()) {
            const auto [estimate, length, place, word] = open.extract(open.begin()).value();
            if (word == endWord) return length;
            for (size_t i = 0; i < wordList.size(); ++i) {
                const string& other = wordList[i];
                if (marked[i] || lettersApart(word, other) != 1) continue;
                marked[i] = true;
                open.emplace(length + 1 + lettersApart(other, endWord), length + 1, i, other);
            }
        }
        return 0;
    }

private:
    static int lettersApart(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>());
    }
};
