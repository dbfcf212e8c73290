#include <array>
#include <set>

#include "mistakes/choices.h"
#include "mistakes/mistakes.h"

namespace {

// The mistakes of one search: of its steps, its order and its count. A right choice is null.
using Combination = std::array<const Mistake*, 3>;

template <class Way>
const Mistake* mistakeIn(const Choice<Way>& choice) {
    return choice.mistake ? &*choice.mistake : nullptr;
}

size_t countMistakes(const Combination& combination) {
    return countIf(combination, [](const Mistake* mistake) { return mistake != nullptr; });
}

// The attempt's most usual answer, other than 0, where there is no ladder.
int usualAnswerForNoLadder(const Results& results) {
    std::map<int, size_t> times{{0, 0}};
    int usual = 0;
    for (const CaseResult& result : results) {
        const int answer = result.actual.value_or(0);
        if (result.trial->oracle != 0 || answer == 0) continue;
        ++times[answer];
        if (times[answer] > times[usual]) usual = answer;
    }
    return usual;
}

class Recogniser {
public:
    explicit Recogniser(const Results& results)
        : counts_(countChoices(usualAnswerForNoLadder(results))) {
        for (const CaseResult& result : results) results_.push_back(&result);
    }

    Mistakes recognise() {
        for (const Choice<Steps>& choice : steps_) {
            for (const Steps& steps : choice.ways) tryOrders(mistakeIn(choice), steps);
        }
        if (matches_.size() != 1) return {};
        Mistakes mistakes;
        for (const Mistake* mistake : *matches_.begin()) {
            if (mistake == nullptr) continue;
            mistakes.push_back({mistake->name, mistake->does, mistake->fix, results_.size()});
        }
        return mistakes;
    }

private:
    // A search stops at its first different answer, so most graphs are never made.
    void tryOrders(const Mistake* inSteps, const Steps& steps) {
        for (const Lookup& lookup : allLookups()) {
            std::map<const Puzzle*, Graph> graphs;
            const auto graphOf = [&](const Puzzle& puzzle) -> const Graph& {
                if (graphs.count(&puzzle) == 0) {
                    graphs.emplace(&puzzle, lookup.appliedTo(steps(puzzle), puzzle.wordList));
                }
                return graphs.at(&puzzle);
            };
            for (const Choice<Order>& choice : orders_) {
                for (const Order& order : choice.ways) {
                    tryCounts(inSteps, choice,
                              [&](const Puzzle& puzzle) { return order(graphOf(puzzle)); });
                }
            }
        }
    }

    // One walk of a case serves all the counts.
    void tryCounts(const Mistake* inSteps, const Choice<Order>& order,
                   const std::function<Walk(const Puzzle&)>& walkOf) {
        std::vector<std::pair<Combination, const Count*>> fitting;
        for (const Choice<Count>& choice : counts_) {
            const Combination combination{inSteps, mistakeIn(order), mistakeIn(choice)};
            if (countMistakes(combination) > fewest_ || matches_.count(combination) != 0) continue;
            for (const Count& count : choice.ways) fitting.emplace_back(combination, &count);
        }
        int longest = 0;
        for (auto result = results_.begin(); result != results_.end() && !fitting.empty();
             ++result) {
            const Walk walk = walkOf((*result)->trial->puzzle);
            if (walk.length != 0) longest = std::max(longest, (*result)->trial->oracle);
            fitting = filter(
                fitting, [&](const auto& one) { return (*one.second)(walk) == (*result)->actual; });
            // The case that rules out one search is likely to rule out the next.
            if (fitting.empty()) std::rotate(results_.begin(), result, result + 1);
        }
        if (longest < order.mustReach) return;
        for (const auto& [combination, count] : fitting) {
            if (countMistakes(combination) < fewest_) matches_.clear();
            fewest_ = std::min(fewest_, countMistakes(combination));
            if (countMistakes(combination) == fewest_) matches_.insert(combination);
        }
    }

    const std::vector<Choice<Steps>> steps_ = stepChoices();
    const std::vector<Choice<Order>> orders_ = orderChoices();
    const std::vector<Choice<Count>> counts_;
    std::vector<const CaseResult*> results_;
    std::set<Combination> matches_;  // those with the fewest mistakes so far
    size_t fewest_ = 1;
};

}  // namespace

Mistake keepingData() {
    return {"seen_is_static", "keeps data from the last call",
            "Use local variables, and give each a value before you read it"};
}

Mistakes recogniseMistakes(const Results& alone, const Results& tiny) {
    constexpr size_t longestSmallList = 30;
    constexpr size_t fewestCases = 200;  // on a few, different mistakes give the same answers
    const Results small = filter(alone, [&](const CaseResult& result) {
        const Puzzle& puzzle = result.trial->puzzle;
        return puzzle.wordList.size() <= longestSmallList && fitsLeetCode(puzzle);
    });
    const auto hasAnswer = [](const CaseResult& result) {
        return result.actual && result.verdict != Verdict::RE;
    };
    if (small.size() >= fewestCases && countIf(small, hasAnswer) == small.size()) {
        const Results all = small + filter(tiny, hasAnswer);
        Mistakes matched = Recogniser(all).recognise();
        const auto isMatched = [&](const Mistake& simple) {
            return simple.name == matched[0].name;
        };
        if (!matched.empty() && countIf(simpleMistakes(), isMatched) == 0) return matched;
    }
    return findSimpleMistakes(tiny);
}
