#include "mistakes/searches.h"

#include "mistakes/two_ended.h"

namespace {

struct OneEnded {
    Flaw flaw;

    // Each of these habits is harmless in a right search.
    bool checksEndWordFirst = false;
    bool marksBeginWord = false;
    bool marksOnLeaving = false;
    bool stopsOnJoining = false;
    bool goesBackwards = false;

    struct State {
        std::deque<std::pair<size_t, int>> waiting{{0, 1}};  // a word and its length
        std::vector<bool> marked;
        int counter = 0;  // for the flaws that keep the length outside the queue
        size_t doneInLevel = SIZE_MAX;
        int shortest = 0;
    };

    bool isDepthFirst() const {
        return flaw == Flaw::DepthFirst || flaw == Flaw::DepthFirstKeepingBest;
    }

    int operator()(const Graph& graph) const {
        if (checksEndWordFirst && graph.goal == 0) return 0;
        State state;
        state.marked.resize(graph.words.size());
        state.marked[0] = marksBeginWord && !marksOnLeaving;
        int lastLength = 0;
        while (!state.waiting.empty()) {
            const auto [word, length] = takeNext(state);
            lastLength = length;
            if (word != 0 && word == graph.goal) {
                if (flaw != Flaw::DepthFirstKeepingBest) return length;
                if (state.shortest == 0 || length < state.shortest) state.shortest = length;
                continue;
            }
            if (marksOnLeaving && state.marked[word]) continue;
            if (marksOnLeaving) state.marked[word] = true;
            if (const int found = addNeighbours(graph, word, length, state)) return found;
        }
        if (flaw == Flaw::EndsWithLastLevel) return lastLength;
        return flaw == Flaw::EndsWithNextLevel ? lastLength + 1 : state.shortest;
    }

    std::pair<size_t, int> takeNext(State& state) const {
        if (flaw == Flaw::ReadsLiveSize && state.doneInLevel >= state.waiting.size()) {
            ++state.counter;
            state.doneInLevel = 0;
        }
        ++state.doneInLevel;
        if (flaw == Flaw::CountsWordsLeaving) ++state.counter;
        const auto next = isDepthFirst() ? state.waiting.end() - 1 : state.waiting.begin();
        auto [word, length] = *next;
        state.waiting.erase(next);
        if (flaw == Flaw::ReadsLiveSize || flaw == Flaw::CountsWordsLeaving) length = state.counter;
        return {word, flaw == Flaw::CountsWordsJoining ? state.counter + 1 : length};
    }

    // Returns the answer if the search stops here, and else 0.
    int addNeighbours(const Graph& graph, size_t word, int length, State& state) const {
        std::vector<size_t> neighbours = graph.neighbours[word];
        if (goesBackwards) std::reverse(neighbours.begin(), neighbours.end());
        for (const size_t next : neighbours) {
            if (state.marked[next] || (next == 0 && !graph.listsBeginWord)) continue;
            if (!marksOnLeaving) state.marked[next] = true;
            if (flaw == Flaw::CountsWordsJoining) length = ++state.counter;
            if (stopsOnJoining && next != 0 && next == graph.goal) return length + 1;
            state.waiting.emplace_back(next, length + 1);
            if (flaw == Flaw::FirstNeighbourOnly) break;
        }
        return 0;
    }
};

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

template <class Kind>
Searches withHabitsOnAndOff(const Kind& search, std::initializer_list<bool Kind::*> habits) {
    const std::vector<Kind> all = variantsOf(search, habits);
    return {all.begin(), all.end()};
}

}  // namespace

Searches fromOneEnd(Flaw flaw) {
    if (flaw == Flaw::None) return {OneEnded{flaw}};
    return withHabitsOnAndOff(
        OneEnded{flaw},
        {&OneEnded::checksEndWordFirst, &OneEnded::marksBeginWord, &OneEnded::marksOnLeaving,
         &OneEnded::stopsOnJoining, &OneEnded::goesBackwards});
}

Searches fromBothEnds(bool usesUpFirst) {
    return withHabitsOnAndOff(TwoFrontiers{usesUpFirst},
                              {&TwoFrontiers::alternates, &TwoFrontiers::swapsOnTies,
                               &TwoFrontiers::marksBeginWord, &TwoFrontiers::marksEndWord});
}

Searches takingTurnsByWord() {
    Searches searches;
    for (const auto turns : {TwoEnded::Turns::Alternate, TwoEnded::Turns::SmallerQueue}) {
        for (const auto meets : {TwoEnded::Meets::AnyReached, TwoEnded::Meets::OnPop}) {
            searches.emplace_back([search = TwoEnded{1, turns, meets}](const Graph& graph) {
                return graph.goal == 0 ? 0 : search(graph);
            });
        }
    }
    return searches;
}
