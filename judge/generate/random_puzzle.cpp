#include <algorithm>

#include "generate/generate.h"

namespace {

size_t randomSize(Random& random) {
    if (random.oneIn(200)) return random.between(300, 1500);
    if (random.oneIn(20)) return random.between(60, 300);
    return random.oneIn(2) ? random.between(12, 60) : random.between(2, 12);
}

// Few letters make cycles and ties common.
std::string randomAlphabet(Random& random) {
    const size_t size = random.oneIn(3) ? random.between(2, 26) : random.between(2, 4);
    return random.shuffled(std::string(allLetters)).substr(0, size);
}

Words randomShape(Random& random, const std::string& first, size_t size,
                  std::string_view alphabet) {
    if (random.oneIn(3)) return chain(random, first, size, alphabet);
    const size_t reach = random.oneIn(3) ? size : random.between(1, 5);
    return thicket(random, first, size, reach, alphabet);
}

// The first word is where the ladder will start.
Words randomWords(Random& random) {
    if (random.oneIn(5)) {
        const Twins twins = random.pick(usualTwins());
        const Words aroundFirst = random.shuffled(chain(random, twins.first, 2));
        return merge(aroundFirst, random.shuffled(chain(random, twins.second, 2)));
    }
    const std::string alphabet = randomAlphabet(random);
    const size_t length = random.between(1, leetCodeMaxLetters);
    const size_t size = randomSize(random);
    Words words = randomShape(random, randomWord(random, length, alphabet), size, alphabet);
    while (random.oneIn(3)) {  // a branch, a second route or an island
        const std::string root =
            random.oneIn(2) ? random.pick(words) : randomWord(random, length, alphabet);
        words = merge(words, randomShape(random, root, size / 2 + 1, alphabet));
    }
    return words;
}

}  // namespace

Puzzle randomPuzzle(Random& random) {
    for (;;) {
        const Words words = randomWords(random);
        Puzzle puzzle{words.front(), words.back(), words};
        if (random.oneIn(2)) puzzle.endWord = explore(puzzle).reached.back();
        if (random.oneIn(4)) puzzle.endWord = random.pick(words);

        Words& list = puzzle.wordList;
        if (!random.oneIn(3)) list = removeWord(list, puzzle.beginWord);
        if (random.oneIn(12)) list = removeWord(list, puzzle.endWord);
        if (random.oneIn(8)) list = removeWord(list, random.pick(words));
        if (random.oneIn(2)) std::reverse(list.begin(), list.end());
        if (!random.oneIn(4)) list = random.shuffled(list);
        if (puzzle.beginWord != puzzle.endWord && fitsLeetCode(puzzle)) return puzzle;
    }
}
