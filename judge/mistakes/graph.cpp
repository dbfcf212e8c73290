#include "mistakes/graph.h"

Graph::Graph(const Puzzle& puzzle, const StepRule& isStep)
    : words(Words{puzzle.beginWord} + removeWord(puzzle.wordList, puzzle.beginWord)),
      listsBeginWord(puzzle.lists(puzzle.beginWord)),
      neighbours(words.size()) {
    for (size_t word = 0; word < words.size(); ++word) {
        if (words[word] == puzzle.endWord) goal = word;
        lettersToGoal.push_back(static_cast<int>(lettersApart(words[word], puzzle.endWord)));
        for (size_t other = 0; other < words.size(); ++other) {
            if (isStep(words[word], words[other])) neighbours[word].push_back(other);
        }
    }
}

Graph Lookup::appliedTo(Graph graph, const Words& list) const {
    for (size_t from = 0; from < graph.words.size(); ++from) {
        const auto rank = [&](size_t to) -> std::pair<std::ptrdiff_t, std::ptrdiff_t> {
            const std::string& word = graph.words[to];
            const auto change = std::mismatch(word.begin(), word.end(), graph.words[from].begin());
            const auto position = to == from ? 0 : change.first - word.begin();
            const char letter = word[static_cast<size_t>(position)];
            if (by == By::PositionThenLetter) return {position, letter};
            if (by == By::LetterThenPosition) return {letter, position};
            return {by == By::PositionThenList ? position : 0,
                    std::find(list.begin(), list.end(), word) - list.begin()};
        };
        std::vector<size_t>& found = graph.neighbours[from];
        if (findsWordItself && !contains(found, from)) found.push_back(from);
        std::sort(found.begin(), found.end(), [&](size_t a, size_t b) {
            return by == By::Alphabet ? graph.words[a] < graph.words[b] : rank(a) < rank(b);
        });
        if (goesBackwards) std::reverse(found.begin(), found.end());
    }
    return graph;
}

std::vector<Lookup> allLookups() {
    using By = Lookup::By;
    std::vector<Lookup> all;
    for (const By by : {By::List, By::Alphabet, By::PositionThenLetter, By::LetterThenPosition,
                        By::PositionThenList}) {
        append(all, variantsOf(Lookup{by}, {&Lookup::goesBackwards, &Lookup::findsWordItself}));
    }
    return all;
}
