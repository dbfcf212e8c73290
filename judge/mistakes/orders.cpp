// How a search walks its words.
#include "mistakes/choices.h"
#include "mistakes/two_ended.h"

namespace {

struct OneEnded {
    enum class Goes { ByLevels, ToFirstNeighbour, DeepToFirstLadder, DeepToEveryWord };

    Goes goes;

    // Each of these habits is harmless in a right search.
    bool marksBeginWord = false;
    bool marksOnLeaving = false;
    bool stopsOnJoining = false;

    using Waiting = std::deque<std::pair<size_t, int>>;  // a word and its length

    Walk operator()(const Graph& graph) const {
        const bool isDeep = goes == Goes::DeepToFirstLadder || goes == Goes::DeepToEveryWord;
        Walk walk{graph.goal != 0};
        walk.wordsAdded = 1;
        Waiting waiting{{0, 1}};
        std::vector<bool> marked(graph.words.size());
        marked[0] = marksBeginWord && !marksOnLeaving;
        for (size_t doneInLevel = waiting.size(); !waiting.empty(); ++doneInLevel) {
            if (doneInLevel >= waiting.size()) {
                ++walk.liveLevels;
                doneInLevel = 0;
            }
            const auto next = isDeep ? waiting.end() - 1 : waiting.begin();
            const auto [word, length] = *next;
            waiting.erase(next);
            ++walk.wordsTaken;
            walk.lastLength = length;
            if (word != 0 && word == graph.goal) {
                if (walk.length == 0 || length < walk.length) walk.length = length;
                if (goes != Goes::DeepToEveryWord) break;
            } else if (!marksOnLeaving || !marked[word]) {
                if (marksOnLeaving) marked[word] = true;
                if (addNeighbours(graph, word, marked, waiting, walk)) break;
            }
        }
        return walk;
    }

    // Returns whether the search ends here.
    bool addNeighbours(const Graph& graph, size_t word, std::vector<bool>& marked, Waiting& waiting,
                       Walk& walk) const {
        for (const size_t next : graph.neighbours[word]) {
            if (marked[next] || (next == 0 && !graph.listsBeginWord)) continue;
            if (!marksOnLeaving) marked[next] = true;
            ++walk.wordsAdded;
            if (stopsOnJoining && next != 0 && next == graph.goal) {
                walk.length = walk.lastLength + 1;
                ++walk.wordsTaken;
                ++walk.liveLevels;
                return true;
            }
            waiting.emplace_back(next, walk.lastLength + 1);
            if (goes == Goes::ToFirstNeighbour) break;
        }
        return false;
    }
};

// Level by level from both ends. It is right, unless it uses up a word before it looks for it on
// the other side.
struct TwoFrontiers {
    bool usesUpFirst;

    bool alternates = false;
    bool swapsOnTies = false;
    bool marksBeginWord = false;
    bool marksEndWord = false;

    Walk operator()(const Graph& graph) const {
        if (graph.goal == 0) return {false};
        std::vector<bool> used(graph.words.size());
        used[0] = marksBeginWord || !graph.listsBeginWord;
        used[graph.goal] = marksEndWord;
        std::vector<size_t> moving{0};
        std::vector<size_t> resting{graph.goal};
        for (int length = 2; !moving.empty(); ++length) {
            const bool isLarger = moving.size() + (swapsOnTies ? 1 : 0) > resting.size();
            if (alternates ? length > 2 : isLarger) std::swap(moving, resting);
            std::vector<size_t> reached;
            for (const size_t word : moving) {
                for (const size_t next : graph.neighbours[word]) {
                    if (contains(resting, next) && !(usesUpFirst && used[next]))
                        return {true, length};
                    if (!used[next]) reached.push_back(next);
                    used[next] = true;
                }
            }
            moving = reached;
        }
        return {true};
    }
};

Walk takeOneStep(const Graph& graph) {
    const bool isFound = graph.goal != 0 && contains(graph.neighbours[0], graph.goal);
    return {graph.goal != 0, isFound ? 2 : 0, /*lastLength=*/1};
}

template <class Search>
std::vector<Order> inEveryHabit(const Search& search,
                                std::initializer_list<bool Search::*> habits) {
    const std::vector<Search> all = variantsOf(search, habits);
    return {all.begin(), all.end()};
}

std::vector<Order> fromOneEnd(OneEnded::Goes goes) {
    return inEveryHabit(OneEnded{goes}, {&OneEnded::marksBeginWord, &OneEnded::marksOnLeaving,
                                         &OneEnded::stopsOnJoining});
}

std::vector<Order> fromBothEnds(bool usesUpFirst) {
    return inEveryHabit(TwoFrontiers{usesUpFirst},
                        {&TwoFrontiers::alternates, &TwoFrontiers::swapsOnTies,
                         &TwoFrontiers::marksBeginWord, &TwoFrontiers::marksEndWord});
}

std::vector<Order> takingTurnsByWord() {
    std::vector<Order> orders;
    for (const auto turns : {TwoEnded::Turns::Alternate, TwoEnded::Turns::SmallerQueue}) {
        for (const auto meets : {TwoEnded::Meets::AnyReached, TwoEnded::Meets::OnPop}) {
            orders.emplace_back([search = TwoEnded{1, turns, meets}](const Graph& graph) {
                return graph.goal == 0 ? Walk{false} : Walk{true, search(graph)};
            });
        }
    }
    return orders;
}

}  // namespace

std::vector<Choice<Order>> orderChoices() {
    using Goes = OneEnded::Goes;
    return {
        {std::nullopt, fromOneEnd(Goes::ByLevels) + fromBothEnds(/*usesUpFirst=*/false)},
        {{{"depth_first", "goes depth first, so the ladder that it finds may be too long",
           "Use a plain queue, not a stack, recursion or a max-heap"}},
         fromOneEnd(Goes::DeepToFirstLadder) + fromOneEnd(Goes::DeepToEveryWord)},
        {{{"first_neighbour_only", "stops at the first new neighbour of each word",
           "Try all of a word's neighbours: do not break or return after one"}},
         fromOneEnd(Goes::ToFirstNeighbour)},
        {{{"push_forgotten", "never gets past beginWord's neighbours",
           "Push each new word, and check that no visited test skips it later"}},
         {takeOneStep},
         /*mustReach=*/2},
        {{{"turns_by_word", "changes from one end to the other in the middle of a level",
           "Finish a whole level before the other end takes its turn"}},
         takingTurnsByWord()},
        {{{"word_used_up_early", "skips visited words, even those where its two ends would meet",
           "First look for the word on the other side, and only then skip it"}},
         fromBothEnds(/*usesUpFirst=*/true)}};
}
