// The other usual interview answer: file "hot" under "*ot", "h*t" and "ho*". A word's neighbours
// are the other words in its buckets. For n words of L letters: O(n L^2) time and memory.

#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> buckets;
        for (const string& word : wordList) {
            for (size_t at = 0; at < word.size(); ++at) buckets[pattern(word, at)].push_back(word);
        }

        unordered_map<string, int> lengthTo{{beginWord, 1}};
        queue<string> waiting;
        for (waiting.push(beginWord); !waiting.empty(); waiting.pop()) {
            const string& word = waiting.front();
            const int length = lengthTo[word];
            if (word == endWord) return length;
            for (size_t at = 0; at < word.size(); ++at) {
                vector<string>& bucket = buckets[pattern(word, at)];
                for (const string& neighbour : bucket) {
                    if (lengthTo.emplace(neighbour, length + 1).second) waiting.push(neighbour);
                }
                bucket.clear();  // all its words have now been reached
            }
        }
        return 0;
    }

private:
    static string pattern(string word, size_t at) {
        word[at] = '*';
        return word;
    }
};
