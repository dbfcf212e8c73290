#include "mistakes/graph.h"

#include <tuple>

#include "generate/generate.h"

namespace {

// A search may scan the list or a sorted set, guess letters in either of two loops, or look up
// patterns such as h*t.
enum class Order { List, Alphabet, PositionThenLetter, LetterThenPosition, PositionThenList };

Graph inOrder(Graph graph, Order order, const Words& list) {
    for (size_t from = 0; from < graph.words.size(); ++from) {
        const auto rank = [&](size_t to) -> std::tuple<std::ptrdiff_t, std::ptrdiff_t> {
            const std::string& word = graph.words[to];
            const auto change = std::mismatch(word.begin(), word.end(), graph.words[from].begin());
            const auto position = to == from ? 0 : change.first - word.begin();
            const char letter = word[static_cast<size_t>(position)];
            if (order == Order::PositionThenLetter) return {position, letter};
            if (order == Order::LetterThenPosition) return {letter, position};
            return {order == Order::PositionThenList ? position : 0,
                    std::find(list.begin(), list.end(), word) - list.begin()};
        };
        std::sort(graph.neighbours[from].begin(), graph.neighbours[from].end(),
                  [&](size_t a, size_t b) {
                      return order == Order::Alphabet ? graph.words[a] < graph.words[b]
                                                      : rank(a) < rank(b);
                  });
    }
    return graph;
}

}  // namespace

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

std::vector<GraphMaker> graphsInEveryOrder() {
    std::vector<GraphMaker> makers;
    for (const Order order : {Order::List, Order::Alphabet, Order::PositionThenLetter,
                              Order::LetterThenPosition, Order::PositionThenList}) {
        for (const auto isStep : {areNeighbours, areAtMostOneApart}) {
            makers.emplace_back([=](const Puzzle& puzzle) {
                return inOrder(Graph(puzzle, isStep), order, puzzle.wordList);
            });
        }
    }
    return makers;
}
