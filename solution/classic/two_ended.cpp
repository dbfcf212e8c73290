// The textbook Word Ladder: search from both ends, always advancing the smaller side, and find a
// word's neighbours by trying every letter at every position in a hash set.
// For n words of L letters: O(26 n L^2) time and O(n L) memory.

#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        Words unvisited(wordList.begin(), wordList.end());
        if (unvisited.erase(endWord) == 0) return 0;
        unvisited.erase(beginWord);

        Words smaller{beginWord};
        Words larger{endWord};
        int length = 2;
        while (!advanceMeets(smaller, larger, unvisited)) {
            if (smaller.empty()) return 0;
            if (smaller.size() > larger.size()) smaller.swap(larger);
            ++length;
        }
        return length;
    }

private:
    using Words = unordered_set<string>;

    // Moves `side` one level on, unless that step lands on the `opposite` side.
    static bool advanceMeets(Words& side, const Words& opposite, Words& unvisited) {
        Words nextLevel;
        for (const string& word : side) {
            string guess = word;
            for (size_t position = 0; position < word.size(); ++position) {
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    guess[position] = letter;
                    if (opposite.count(guess) != 0) return true;
                    if (unvisited.erase(guess) != 0) nextLevel.insert(guess);
                }
                guess[position] = word[position];
            }
        }
        side = std::move(nextLevel);
        return false;
    }
};
