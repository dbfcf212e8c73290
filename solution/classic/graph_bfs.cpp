// Word Ladder as a plain graph problem: link every pair of words that differ in one letter, then
// search breadth first. For n words of L letters: O(n^2 L) time, and memory for every link.

#include <queue>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<string> words{beginWord};
        words.insert(words.end(), wordList.begin(), wordList.end());
        const vector<vector<size_t>> links = linkAllPairs(words);

        vector<int> lengthTo(words.size(), 0);  // 0 until the word is reached
        lengthTo[0] = 1;
        queue<size_t> waiting;
        for (waiting.push(0); !waiting.empty(); waiting.pop()) {
            const size_t word = waiting.front();
            if (words[word] == endWord) return lengthTo[word];
            for (const size_t neighbour : links[word]) {
                if (lengthTo[neighbour] != 0) continue;
                lengthTo[neighbour] = lengthTo[word] + 1;
                waiting.push(neighbour);
            }
        }
        return 0;
    }

private:
    static vector<vector<size_t>> linkAllPairs(const vector<string>& words) {
        vector<vector<size_t>> links(words.size());
        for (size_t a = 0; a < words.size(); ++a) {
            for (size_t b = 0; b < a; ++b) {
                if (!oneLetterApart(words[a], words[b])) continue;
                links[a].push_back(b);
                links[b].push_back(a);
            }
        }
        return links;
    }

    static bool oneLetterApart(const string& a, const string& b) {
        int differences = 0;
        for (size_t i = 0; i < a.size() && differences < 2; ++i) differences += a[i] != b[i];
        return differences == 1;
    }
};
