#include <algorithm>
#include <tuple>

#include "mistakes/two_ended.h"
#include "shipped/shipped.h"

namespace {

using Path = std::vector<size_t>;

// Which of two equally good words is taken first. A hash stands for the order of a hash set.
struct TieBreak {
    enum class By { List, Alphabet, TimeFound, Hash };

    By by;
    int direction;  // 1 or -1
    uint64_t salt = 0;

    int64_t rankOf(const Graph& graph, size_t word, size_t foundAt) const {
        if (by == By::List) return direction * static_cast<int64_t>(word);
        if (by == By::TimeFound) return direction * static_cast<int64_t>(foundAt);
        uint64_t rank = 0;
        for (const char letter : graph.words[word])
            rank = rank * 27 + static_cast<uint8_t>(letter - 'a');
        if (by == By::Hash) rank = (rank + salt) * 0x9E3779B97F4A7C15 >> 20;
        return direction * static_cast<int64_t>(rank);
    }
};

using By = TieBreak::By;
constexpr TieBreak tieBreaks[] = {{By::List, 1},      {By::List, -1},     {By::Alphabet, 1},
                                  {By::Alphabet, -1}, {By::TimeFound, 1}, {By::TimeFound, -1},
                                  {By::Hash, 1, 6},   {By::Hash, -1, 7},  {By::Hash, 1, 8},
                                  {By::Hash, -1, 9}};

struct BestFirst {
    enum class Marks { OnPush, OnPushAndStopsThere, OnPop, NeverIfShorter };

    int lengthWeight;
    int distanceWeight;
    int depthOnTies;  // 1 takes the shallower word first, -1 the deeper
    TieBreak tieBreak;
    Marks marks;

    static bool reopens(Marks marks) {
        return marks == Marks::OnPop || marks == Marks::NeverIfShorter;
    }

    int operator()(const Graph& graph) const {
        std::vector<std::tuple<int, int, int64_t, int, size_t>> open{{0, 0, 0, 1, 0}};
        std::vector<int> lengthTo(graph.words.size());
        std::vector<bool> closed(graph.words.size());
        lengthTo[0] = 1;
        for (size_t found = 0; !open.empty();) {
            const auto best = std::min_element(open.begin(), open.end());
            const auto [score, depth, rank, length, word] = *best;
            open.erase(best);
            if (word == graph.goal) return length;
            closed[word] = marks == Marks::OnPop;
            for (const size_t next : graph.neighbours[word]) {
                if (marks == Marks::OnPushAndStopsThere && next == graph.goal) return length + 1;
                const bool improves = reopens(marks) && length + 1 < lengthTo[next];
                if (closed[next] || (lengthTo[next] != 0 && !improves)) continue;
                lengthTo[next] = length + 1;
                open.emplace_back(
                    lengthWeight * length + distanceWeight * graph.lettersToGoal[next],
                    depthOnTies * length, tieBreak.rankOf(graph, next, ++found), length + 1, next);
            }
        }
        return 0;
    }
};

// Breadth first, but only along paths that `allows`, and with the `width` best words of a level.
struct Pruned {
    std::function<bool(const Graph&, const Path&)> allows;
    TieBreak tieBreak;
    size_t width = SIZE_MAX;

    int operator()(const Graph& graph) const {
        std::vector<bool> seen(graph.words.size());
        seen[0] = true;
        for (std::vector<Path> level{{0}}; !level.empty();) {
            std::vector<Path> nextLevel;
            for (Path& path : level) {
                if (path.back() == graph.goal) return static_cast<int>(path.size());
                for (const size_t next : graph.neighbours[path.back()]) {
                    if (seen[next]) continue;
                    path.push_back(next);
                    seen[next] = allows(graph, path);
                    if (seen[next]) nextLevel.push_back(path);
                    path.pop_back();
                }
            }
            const auto merit = [&](const Path& path) {
                const int distance = width == SIZE_MAX ? 0 : graph.lettersToGoal[path.back()];
                return std::tuple(distance, tieBreak.rankOf(graph, path.back(), path.back()),
                                  path.back());
            };
            std::sort(nextLevel.begin(), nextLevel.end(),
                      [&](const Path& a, const Path& b) { return merit(a) < merit(b); });
            nextLevel.resize(std::min(nextLevel.size(), width));
            level = std::move(nextLevel);
        }
        return 0;
    }
};

// The most steps along the path that `counts` picks out at any one position.
template <class Counts>
int mostAtOnePosition(const Graph& graph, const Path& path, Counts counts) {
    int most = 0;
    for (size_t at = 0; at < graph.words[0].size(); ++at) {
        std::string held(1, graph.words[0][at]);
        int count = 0;
        for (const size_t word : path) {
            const char letter = graph.words[word][at];
            if (letter != held.back() && counts(held, letter, at)) ++count;
            held += letter;
        }
        most = std::max(most, count);
    }
    return most;
}

// Each measure of a path is cut off at 0, at 1, and so on.
using Measure = int (*)(const Graph&, const Path&);

std::vector<std::pair<std::string, Measure>> pruningMeasures() {
    const std::string distance = "searches that prune by the distance to endWord";
    const std::string depth = "searches that give up at some depth";
    const std::string letters = "searches that prune by the letters already used";
    return {
        {distance,
         [](const Graph& graph, const Path& path) {
             return graph.lettersToGoal[path.back()] - graph.lettersToGoal[0] + 1;
         }},
        {distance,
         [](const Graph& graph, const Path& path) {
             int nearest = graph.lettersToGoal[0];
             for (const size_t word : path) nearest = std::min(nearest, graph.lettersToGoal[word]);
             return graph.lettersToGoal[path.back()] - nearest;
         }},
        {distance,
         [](const Graph& graph, const Path& path) {
             int stepsAway = 0;
             for (size_t i = 1; i < path.size(); ++i) {
                 stepsAway += graph.lettersToGoal[path[i]] > graph.lettersToGoal[path[i - 1]];
             }
             return stepsAway;
         }},
        {depth,
         [](const Graph& graph, const Path& path) {
             return static_cast<int>(path.size() - 1) - graph.lettersToGoal[0];
         }},
        {depth,
         [](const Graph& graph, const Path& path) {
             return static_cast<int>((path.size() - 1) / graph.words[0].size());
         }},
        {depth, [](const Graph&, const Path& path) { return static_cast<int>(path.size() / 5); }},
        {letters,
         [](const Graph& graph, const Path& path) {
             return mostAtOnePosition(graph, path, [](auto&, char, size_t) { return true; }) - 1;
         }},
        {letters,
         [](const Graph& graph, const Path& path) {
             return mostAtOnePosition(graph, path,
                                      [](const std::string& held, char letter, size_t) {
                                          return held.find(letter) != std::string::npos;
                                      });
         }},
        {letters, [](const Graph& graph, const Path& path) {
             return mostAtOnePosition(graph, path, [&](auto&, char letter, size_t at) {
                 return letter != graph.words[graph.goal][at];
             });
         }}};
}

void addBestFirst(std::vector<Mutant>& mutants) {
    using Marks = BestFirst::Marks;
    for (const auto& [length, distance] :
         {std::pair(0, 1), {1, 3}, {1, 2}, {2, 3}, {10, 11}, {1, 1}, {3, 2}}) {
        for (const Marks marks :
             {Marks::OnPush, Marks::OnPushAndStopsThere, Marks::OnPop, Marks::NeverIfShorter}) {
            const bool overrates = distance > length;
            if (!overrates && BestFirst::reopens(marks)) continue;  // that is A* done rightly
            const char* const kind =
                overrates ? "best-first searches that overrate the distance to endWord"
                          : "A* searches that mark a word when it is pushed";
            for (const int depth : {-1, 0, 1}) {
                for (const TieBreak& tieBreak : tieBreaks) {
                    mutants.push_back({kind, BestFirst{length, distance, depth, tieBreak, marks}});
                }
            }
        }
    }
}

void addPruned(std::vector<Mutant>& mutants) {
    for (const TieBreak& tieBreak : tieBreaks) {
        if (tieBreak.by != By::List && tieBreak.by != By::Alphabet) continue;
        for (int most = 0; most <= 3; ++most) {
            for (const auto& [kind, measure] : pruningMeasures()) {
                const auto allows = [most, measure = measure](const Graph& graph,
                                                              const Path& path) {
                    return measure(graph, path) <= most;
                };
                mutants.push_back({kind, Pruned{allows, tieBreak}});
            }
            const auto always = [](const Graph&, const Path&) { return true; };
            mutants.push_back({"beam searches, which keep only the words nearest to endWord",
                               Pruned{always, tieBreak, static_cast<size_t>(most) + 1}});
        }
    }
}

void addTwoEnded(std::vector<Mutant>& mutants) {
    using Turns = TwoEnded::Turns;
    using Meets = TwoEnded::Meets;
    for (const size_t wordsPerTurn : {0U, 1U, 2U, 3U}) {
        for (const Turns turns : {Turns::Alternate, Turns::SmallerQueue, Turns::LargerQueue}) {
            for (const Meets meets : {Meets::AnyReached, Meets::StillQueued, Meets::OnPop}) {
                if (wordsPerTurn == 0 && meets != Meets::OnPop) continue;  // those are right
                for (const TwoEnded& search :
                     variantsOf(TwoEnded{wordsPerTurn, turns, meets},
                                {&TwoEnded::sharesMarks, &TwoEnded::countsTurns,
                                 &TwoEnded::finishesTurn, &TwoEnded::goesBackwards})) {
                    mutants.push_back(
                        {"two-ended searches that take turns or meet in the wrong way", search});
                }
            }
        }
    }
}

}  // namespace

std::vector<Mutant> allMutants() {
    std::vector<Mutant> mutants;
    addBestFirst(mutants);
    addPruned(mutants);
    addTwoEnded(mutants);
    return mutants;
}
