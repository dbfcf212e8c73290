// The usual interview answer: a queue and a set. Find a word's neighbours by trying every letter at
// every position. For n words of L letters: O(26 n L^2) time and O(n L) memory.

#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        if (unvisited.count(endWord) == 0) return 0;
        unvisited.erase(beginWord);

        queue<pair<string, int>> waiting;  // a word, and the length of the ladder up to it
        waiting.emplace(beginWord, 1);
        while (!waiting.empty()) {
            auto [word, length] = waiting.front();
            waiting.pop();
            if (word == endWord) return length;
            for (char& letter : word) {
                const char original = letter;
                for (letter = 'a'; letter <= 'z'; ++letter) {
                    // Erasing a word as it joins the queue means that it joins only once.
                    if (unvisited.erase(word) != 0) waiting.emplace(word, length + 1);
                }
                letter = original;
            }
        }
        return 0;
    }
};
