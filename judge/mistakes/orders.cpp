// How a search walks its words.
#include "mistakes/two_ended.h"
#include "mistakes/wrong_searches.h"

namespace {

// What a search has counted by its end. Only the first is the right thing to return.
struct Walk {
    int length = 0;      // of the ladder that it found; 0 if it found none
    int wordsTaken = 0;  // from the queue, up to and with endWord
    int wordsAdded = 1;  // to the queue, with beginWord and endWord
    int liveLevels = 0;  // its length, if a level ends by the queue's size of the moment
};

struct OneEnded {
    enum class Goes { ByLevels, ToFirstNeighbour, DeepToFirstLadder, DeepToEveryWord };

    Goes goes;
    int Walk::*returns;

    // Each of these habits is harmless in a right search.
    bool marksBeginWord = false;
    bool marksOnLeaving = false;
    bool stopsOnJoining = false;

    using Waiting = std::deque<std::pair<size_t, int>>;  // a word and its length

    int operator()(const Graph& graph) const {
        const bool isDeep = goes == Goes::DeepToFirstLadder || goes == Goes::DeepToEveryWord;
        Walk walk;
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
            if (word != 0 && word == graph.goal) {
                if (walk.length == 0 || length < walk.length) walk.length = length;
                if (goes != Goes::DeepToEveryWord) break;
            } else if (!marksOnLeaving || !marked[word]) {
                if (marksOnLeaving) marked[word] = true;
                if (addNeighbours(graph, word, length, marked, waiting, walk)) break;
            }
        }
        return walk.length == 0 ? 0 : walk.*returns;
    }

    // Returns whether the search ends here.
    bool addNeighbours(const Graph& graph, size_t word, int length, std::vector<bool>& marked,
                       Waiting& waiting, Walk& walk) const {
        for (const size_t next : graph.neighbours[word]) {
            if (marked[next] || (next == 0 && !graph.listsBeginWord)) continue;
            if (!marksOnLeaving) marked[next] = true;
            ++walk.wordsAdded;
            if (stopsOnJoining && next != 0 && next == graph.goal) {
                walk.length = length + 1;
                ++walk.wordsTaken;
                ++walk.liveLevels;
                return true;
            }
            waiting.emplace_back(next, length + 1);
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

    int operator()(const Graph& graph) const {
        if (graph.goal == 0) return 0;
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
                    if (contains(resting, next) && !(usesUpFirst && used[next])) return length;
                    if (!used[next]) reached.push_back(next);
                    used[next] = true;
                }
            }
            moving = reached;
        }
        return 0;
    }
};

int takeOneStep(const Graph& graph) {
    return graph.goal != 0 && contains(graph.neighbours[0], graph.goal) ? 2 : 0;
}

template <class Search>
std::vector<Order> inEveryHabit(const Search& search,
                                std::initializer_list<bool Search::*> habits) {
    const std::vector<Search> all = variantsOf(search, habits);
    return {all.begin(), all.end()};
}

std::vector<Order> fromOneEnd(OneEnded::Goes goes, int Walk::*returns = &Walk::length) {
    return inEveryHabit(
        OneEnded{goes, returns},
        {&OneEnded::marksBeginWord, &OneEnded::marksOnLeaving, &OneEnded::stopsOnJoining});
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
                return graph.goal == 0 ? 0 : search(graph);
            });
        }
    }
    return orders;
}

}  // namespace

std::vector<Order> rightOrders() {
    return fromOneEnd(OneEnded::Goes::ByLevels) + fromBothEnds(/*usesUpFirst=*/false);
}

std::vector<WrongSearch> searchesWithWrongOrder() {
    using Goes = OneEnded::Goes;
    WrongSearch pushForgotten{{"push_forgotten", "never gets past beginWord's neighbours",
                               "Push each new word, and check that no visited test skips it later"},
                              {takeOneStep}};
    pushForgotten.mustReach = 2;
    return {pushForgotten,
            {{"length_for_each_word", "adds 1 to the length for each word, not for each level",
              "Add 1 once for each level, or give a word its parent's length + 1"},
             fromOneEnd(Goes::ByLevels, &Walk::wordsTaken) +
                 fromOneEnd(Goes::ByLevels, &Walk::wordsAdded)},
            {{"queue_size_changes", "reads the queue's size while words join and leave it",
              "Read the size once, before the loop over a level"},
             fromOneEnd(Goes::ByLevels, &Walk::liveLevels)},
            {{"depth_first", "goes depth first, so the ladder that it finds may be too long",
              "Use a plain queue, not a stack, recursion or a max-heap"},
             fromOneEnd(Goes::DeepToFirstLadder) + fromOneEnd(Goes::DeepToEveryWord)},
            {{"first_neighbour_only", "stops at the first new neighbour of each word",
              "Try all of a word's neighbours: do not break or return after one"},
             fromOneEnd(Goes::ToFirstNeighbour)},
            {{"turns_by_word", "changes from one end to the other in the middle of a level",
              "Finish a whole level before the other end takes its turn"},
             takingTurnsByWord()},
            {{"word_used_up_early", "skips visited words, even those where its two ends would meet",
              "First look for the word on the other side, and only then skip it"},
             fromBothEnds(/*usesUpFirst=*/true)}};
}
