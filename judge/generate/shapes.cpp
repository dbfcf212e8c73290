#include <algorithm>
#include <unordered_set>

#include "generate/generate.h"

namespace {

constexpr size_t triesBeforeGivingUp = 200;

// "*ot", "h*t" and "ho*" for "hot".
Words patternsOf(const std::string& word) {
    Words patterns(word.size(), word);
    for (size_t i = 0; i < word.size(); ++i) patterns[i][i] = '*';
    return patterns;
}

}  // namespace

std::string randomWord(Random& random, size_t length, std::string_view alphabet) {
    std::string word(length, ' ');
    for (char& letter : word) letter = random.pick(alphabet);
    return word;
}

std::string mutate(Random& random, std::string word, std::string_view alphabet) {
    char& letter = word[random.below(word.size())];
    for (const char before = letter; letter == before;) letter = random.pick(alphabet);
    return word;
}

Words chain(Random& random, const std::string& first, size_t count, std::string_view alphabet) {
    Words words{first};
    std::unordered_set<std::string> taken;  // the patterns of every word but the last
    const auto isTaken = [&](const std::string& pattern) { return taken.count(pattern) != 0; };
    for (size_t tries = 0; words.size() < count && tries < triesBeforeGivingUp; ++tries) {
        const std::string word = mutate(random, words.back(), alphabet);
        const Words patterns = patternsOf(word);
        if (std::any_of(patterns.begin(), patterns.end(), isTaken)) continue;
        for (const std::string& pattern : patternsOf(words.back())) taken.insert(pattern);
        words.push_back(word);
        tries = 0;
    }
    return words;
}

Words thicket(Random& random, const std::string& first, size_t count, size_t reach,
              std::string_view alphabet) {
    Words words{first};
    std::unordered_set<std::string> taken{first};
    for (size_t tries = 0; words.size() < count && tries < triesBeforeGivingUp; ++tries) {
        const size_t parent = words.size() - 1 - random.below(std::min(reach, words.size()));
        const std::string word = mutate(random, words[parent], alphabet);
        if (!taken.insert(word).second) continue;
        words.push_back(word);
        tries = 0;
    }
    return words;
}

Words allMatching(const std::string& pattern, std::string_view alphabet) {
    const size_t star = pattern.find('*');
    if (star == std::string::npos) return {pattern};
    Words words;
    for (const char letter : alphabet) {
        append(words, allMatching(std::string(pattern).replace(star, 1, 1, letter), alphabet));
    }
    return words;
}

Words merge(Words words, const Words& more) {
    std::unordered_set<std::string> taken(words.begin(), words.end());
    for (const std::string& word : more) {
        if (taken.insert(word).second) words.push_back(word);
    }
    return words;
}

Puzzle withEveryWord(Puzzle puzzle, const std::function<void(std::string&)>& edit) {
    edit(puzzle.beginWord);
    edit(puzzle.endWord);
    for (std::string& word : puzzle.wordList) edit(word);
    puzzle.wordList = merge({}, puzzle.wordList);
    return puzzle;
}
