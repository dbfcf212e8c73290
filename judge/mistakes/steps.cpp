// Which words a search takes for neighbours.
#include "mistakes/choices.h"

namespace {

using Word = const std::string&;

Steps withRule(const StepRule& isStep) {
    return [=](const Puzzle& puzzle) { return Graph(puzzle, isStep); };
}

// The right steps, but only those that it allows.
Steps onlyIf(const std::function<bool(const Puzzle&, Word from, Word to)>& allows) {
    return [=](const Puzzle& puzzle) {
        return Graph(puzzle, [&](Word from, Word to) {
            return areNeighbours(from, to) && allows(puzzle, from, to);
        });
    };
}

Steps neverWriting(char letter) {
    return onlyIf([=](const Puzzle&, Word from, Word to) {
        return *std::mismatch(to.begin(), to.end(), from.begin()).first != letter;
    });
}

// Each earlier position holds what its loop left there. A loop that skips the word's own letter
// ends at y if that letter is z.
Steps leavingBehind(char leftover, char leftoverForZ) {
    return withRule([=](Word from, Word to) {
        size_t at = 0;
        while (at + 1 < to.size() && to[at] == (from[at] == 'z' ? leftoverForZ : leftover)) ++at;
        return from.compare(at + 1, from.size(), to, at + 1) == 0;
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

Graph withEndWordListed(Puzzle puzzle) {
    if (!puzzle.lists(puzzle.endWord)) puzzle.wordList.push_back(puzzle.endWord);
    return Graph(puzzle);
}

}  // namespace

std::vector<Choice<Steps>> stepChoices() {
    constexpr char pastZ = 'z' + 1;
    return {
        {std::nullopt, {withRule(areNeighbours)}},
        {{{"begin_word_required", "finds no ladder unless beginWord is in the list",
           "Start from beginWord, and give it edges, even if it is not listed"}},
         {onlyIf([](const Puzzle& puzzle, Word, Word) { return puzzle.lists(puzzle.beginWord); })}},
        {{{"letter_not_put_back", "changes a letter and does not put it back",
           "Restore the letter, or copy the word again, for each position"}},
         {leavingBehind('z', 'z'), leavingBehind('z', 'y'), leavingBehind(pastZ, pastZ)}},
        {{{"alphabet_misses_z", "leaves out the first or the last letter of the alphabet",
           "Try all 26 letters, from 'a' up to and including 'z'"}},
         {neverWriting('z'), neverWriting('a')}},
        {{{"position_left_out", "never changes the first or the last letter of a word",
           "Try every position, from 0 to the word's size minus 1"}},
         {onlyIf([](const Puzzle&, Word from, Word to) { return from.back() == to.back(); }),
          onlyIf([](const Puzzle&, Word from, Word to) { return from.front() == to.front(); })}},
        {{{"never_moves_away", "never changes a letter that already matches endWord",
           "Allow every step, even one that leads away from endWord"}},
         {onlyIf([](const Puzzle& puzzle, Word from, Word to) {
             return lettersApart(to, puzzle.endWord) <= lettersApart(from, puzzle.endWord);
         })}},
        {{{"end_word_not_required", "steps to endWord even if it is not in the list",
           "Before anything else, return 0 if endWord is not in the list"}},
         {withEndWordListed}},
        {{{"pattern_without_position", "drops a letter from a word and forgets where it stood",
           "Keep a mark in its place: write h*t, not ht"}},
         {withRule(shareRest)}},
        {{{"edges_one_way", "steps through the list in one direction only",
           "Look for neighbours in the whole list, and add each edge both ways"}},
         {oneWay(true, true), oneWay(true, false), oneWay(false, true), oneWay(false, false)}}};
}
