// A two-ended search whose sides take turns after each word, not after each level.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (find(wordList.begin(), wordList.end(), endWord) == wordList.end()) return 0;
        map<string, int> lengths[2] = {{{beginWord, 1}}, {{endWord, 1}}};
        deque<string> waiting[2] = {{beginWord}, {endWord}};
        for (int side = 0; !waiting[side].empty(); side = 1 - side) {
            const string word = waiting[side].front();
            waiting[side].pop_front();
            const int length = lengths[side][word];
            for (const string& other : wordList) {
                if (!adjacent(word, other)) continue;
                if (lengths[1 - side].count(other) != 0) return length + lengths[1 - side][other];
                if (lengths[side].emplace(other, length + 1).second) waiting[side].push_back(other);
            }
        }
        return 0;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }
};
