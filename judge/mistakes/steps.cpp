// Which words a search takes for neighbours.
#include "mistakes/wrong_searches.h"

namespace {

using Word = const std::string&;

Graph neverMovingAway(const Puzzle& puzzle) {
    return Graph(puzzle, [&](Word from, Word to) {
        return areNeighbours(from, to) &&
               lettersApart(to, puzzle.endWord) <= lettersApart(from, puzzle.endWord);
    });
}

// Whether dropping one letter from each makes them equal.
bool shareRest(std::string_view from, std::string_view to) {
    while (!to.empty() && from.back() == to.back()) {
        from.remove_suffix(1);
        to.remove_suffix(1);
    }
    size_t at = 0;
    while (at < to.size() && from[at] == to[at]) ++at;
    return at == to.size() || startsWith(from.substr(at), to.substr(at + 1)) ||
           startsWith(to.substr(at), from.substr(at + 1));
}

// Each edge leads only to a later word of the list, or only to an earlier one. beginWord is put at
// the end that its edges start from, perhaps only if it is not listed.
Steps oneWay(bool goesForwards, bool movesListedBeginWord) {
    return [=](const Puzzle& puzzle) {
        Words list = puzzle.wordList;
        if (!goesForwards) std::reverse(list.begin(), list.end());
        if (movesListedBeginWord || !puzzle.lists(puzzle.beginWord))
            list.insert(list.begin(), puzzle.beginWord);
        return Graph(puzzle, [&](Word from, Word to) {
            return areNeighbours(from, to) && std::find(list.begin(), list.end(), from) <
                                                  std::find(list.begin(), list.end(), to);
        });
    };
}

// To a right walk, the order of the neighbours makes no difference.
WrongSearch withRightOrder(const Mistake& mistake, const std::vector<Steps>& steps) {
    return {mistake, rightOrders(), steps,
            variantsOf(Lookup{Lookup::By::List}, {&Lookup::findsWordItself})};
}

}  // namespace

std::vector<WrongSearch> searchesWithWrongSteps() {
    return {
        withRightOrder({"never_moves_away", "never changes a letter that already matches endWord",
                        "Allow every step, even one that leads away from endWord"},
                       {neverMovingAway}),
        withRightOrder(
            {"pattern_without_position", "drops a letter from a word and forgets where it stood",
             "Keep a mark in its place: write h*t, not ht"},
            {[](const Puzzle& puzzle) { return Graph(puzzle, shareRest); }}),
        withRightOrder(
            {"edges_one_way", "steps through the list in one direction only",
             "Look for neighbours in the whole list, and add each edge both ways"},
            {oneWay(true, true), oneWay(true, false), oneWay(false, true), oneWay(false, false)})};
}
