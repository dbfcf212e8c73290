// Each mistake here has a file in tests/wrong/WA/, and a row in the lesson with the same words.
#include "mistakes/mistakes.h"

namespace {

using Makers = std::vector<GraphMaker>;
using Word = const std::string&;

Makers withSteps(const std::vector<StepRule>& rules) {
    Makers makers;
    for (const StepRule& isStep : rules) {
        makers.emplace_back([=](const Puzzle& puzzle) { return Graph(puzzle, isStep); });
    }
    return makers;
}

// The right steps, but not those that `isLost` picks by the position and the new letter.
template <class IsLost>
StepRule without(IsLost isLost) {
    return [=](Word from, Word to) {
        size_t at = 0;
        while (at < to.size() && from[at] == to[at]) ++at;
        return areNeighbours(from, to) && !isLost(at, to);
    };
}

// Each earlier position holds what its loop left there. A loop that skips the word's own letter
// ends at y if that letter is z.
StepRule leavingBehind(char leftover, char leftoverForZ) {
    return [=](Word from, Word to) {
        size_t at = 0;
        while (at + 1 < to.size() && to[at] == (from[at] == 'z' ? leftoverForZ : leftover)) ++at;
        return from.compare(at + 1, from.size(), to, at + 1) == 0;
    };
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

bool hashAlike(Word first, Word second) {
    const auto hash = [](Word word) {
        constexpr uint32_t usualBase = 131;
        uint32_t code = 0;
        for (const char letter : word) code = code * usualBase + static_cast<uint32_t>(letter);
        return code;
    };
    return hash(first) == hash(second);
}

Graph withEndWordListed(Puzzle puzzle) {
    if (!puzzle.lists(puzzle.endWord)) puzzle.wordList.push_back(puzzle.endWord);
    return Graph(puzzle);
}

Graph neverLeavingGoalLetter(const Puzzle& puzzle) {
    return Graph(puzzle, [&](Word from, Word to) {
        return areNeighbours(from, to) &&
               lettersApart(to, puzzle.endWord) <= lettersApart(from, puzzle.endWord);
    });
}

// The right search, with its answer changed.
template <class Change>
Searches answering(Change change) {
    return {[change, right = fromOneEnd(Flaw::None)[0]](const Graph& graph) {
        return change(right(graph), graph);
    }};
}

std::vector<KnownMistake> mistakesInCounting(int noLadder) {
    const Makers rightGraph = withSteps({areNeighbours});
    return {{{"counts_steps", "counts the steps of the ladder, not its words",
              "Start the length at 1, for beginWord"},
             rightGraph,
             answering([](int right, const Graph&) { return std::max(right - 1, 0); })},
            {{"counts_one_too_many", "counts one word more than the ladder has",
              "Count beginWord once, and endWord once"},
             rightGraph,
             answering([](int right, const Graph&) { return right == 0 ? 0 : right + 1; })},
            {{"length_for_each_word", "adds 1 to the length for each word, not for each level",
              "Add 1 only when a whole level has left the queue"},
             graphsInEveryOrder(),
             fromOneEnd(Flaw::CountsWordsLeaving) + fromOneEnd(Flaw::CountsWordsJoining)},
            {{"queue_size_changes", "reads the queue's size while words join and leave it",
              "Read the size once, before the loop over a level"},
             graphsInEveryOrder(),
             fromOneEnd(Flaw::ReadsLiveSize)},
            {{"no_ladder_not_zero", "does not return 0 when there is no ladder",
              "Return 0 when the search ends without reaching endWord"},
             withSteps({areNeighbours, areAtMostOneApart}),
             answering([=](int right, const Graph&) { return right == 0 ? noLadder : right; }) +
                 answering([=](int right, const Graph& graph) {
                     return right == 0 && graph.goal != 0 ? noLadder : right;
                 }) +
                 fromOneEnd(Flaw::EndsWithLastLevel) + fromOneEnd(Flaw::EndsWithNextLevel)},
            {{"begin_word_required", "finds no ladder unless beginWord is in the list",
              "Start from beginWord even if it is not listed"},
             rightGraph,
             answering(
                 [](int right, const Graph& graph) { return graph.listsBeginWord ? right : 0; })}};
}

std::vector<KnownMistake> mistakesInSteps() {
    const Searches right = fromOneEnd(Flaw::None) + fromBothEnds(/*usesUpFirst=*/false);
    constexpr char pastZ = 'z' + 1;
    return {
        {{"letter_not_put_back", "changes a letter and does not put it back",
          "Restore the letter before you go to the next position"},
         withSteps({leavingBehind('z', 'z'), leavingBehind('z', 'y'), leavingBehind(pastZ, pastZ)}),
         right},
        {{"alphabet_misses_z", "leaves out the first or the last letter of the alphabet",
          "Try all 26 letters, from 'a' up to and including 'z'"},
         withSteps({without([](size_t at, Word to) { return to[at] == 'z'; }),
                    without([](size_t at, Word to) { return to[at] == 'a'; })}),
         right},
        {{"position_left_out", "never changes the first or the last letter of a word",
          "Try every position, from 0 to the word's size minus 1"},
         withSteps({without([](size_t at, Word to) { return at + 1 == to.size(); }),
                    without([](size_t at, Word) { return at == 0; })}),
         right},
        {{"never_moves_away", "never changes a letter that already matches endWord",
          "Try every position: a ladder may have to change a right letter"},
         {neverLeavingGoalLetter},
         right},
        {{"end_word_not_required", "steps to endWord even if it is not in the list",
          "Return 0 at once if endWord is not in the list"},
         {withEndWordListed},
         right},
        {{"pattern_without_position", "drops a letter from a word and forgets where it stood",
          "Keep a mark in its place: write h*t, not ht"},
         withSteps({shareRest}),
         right},
        {{"hash_as_equality", "takes two words with the same hash for the same word",
          "Compare the letters too, or keep the words in a set"},
         withSteps(
             {[](Word from, Word to) { return areNeighbours(from, to) || hashAlike(from, to); }}),
         right + answering([](int length, const Graph& graph) {
             return length != 0 && hashAlike(graph.words[0], graph.words[graph.goal]) ? 1 : length;
         })}};
}

std::vector<KnownMistake> mistakesInOrder() {
    return {{{"depth_first", "goes depth first, so the ladder that it finds may be too long",
              "Use a queue, not a stack or recursion"},
             graphsInEveryOrder(),
             fromOneEnd(Flaw::DepthFirst) + fromOneEnd(Flaw::DepthFirstKeepingBest)},
            {{"first_neighbour_only", "stops at the first new neighbour of each word",
              "Let all of a word's new neighbours join the queue"},
             graphsInEveryOrder(),
             fromOneEnd(Flaw::FirstNeighbourOnly)},
            {{"turns_by_word", "changes from one end to the other in the middle of a level",
              "Finish a whole level before the other end takes its turn"},
             graphsInEveryOrder(),
             takingTurnsByWord()},
            {{"word_used_up_early", "skips visited words, even those where its two ends would meet",
              "First look for the word on the other side, and only then skip it"},
             withSteps({areNeighbours, areAtMostOneApart}),
             fromBothEnds(/*usesUpFirst=*/true)}};
}

}  // namespace

std::vector<KnownMistake> knownMistakes(int wrongAnswer) {
    return mistakesInCounting(wrongAnswer) + mistakesInSteps() + mistakesInOrder();
}

Mistake keepingData() {
    return {"seen_is_static", "keeps data from the last call",
            "Use local variables, and give each a value before you read it"};
}
