#include "mistakes/mistakes.h"
#include "mistakes/wrong_searches.h"

namespace {

bool givesAnswers(const WrongSearch& search, const Results& results) {
    for (const Steps& steps : search.steps) {
        for (const Lookup& lookup : search.lookups) {
            std::vector<Order> fitting = search.orders;
            for (auto result = results.begin(); result != results.end() && !fitting.empty();
                 ++result) {
                const Puzzle& puzzle = result->trial->puzzle;
                const Graph graph = lookup.appliedTo(steps(puzzle), puzzle.wordList);
                fitting = filter(
                    fitting, [&](const Order& order) { return order(graph) == result->actual; });
            }
            if (!fitting.empty()) return true;
        }
    }
    return false;
}

Mistakes matchWrongSearches(const Results& results) {
    const auto isWrong = [](const CaseResult& one) { return one.actual != one.trial->oracle; };
    if (countIf(results, isWrong) == 0) return {};
    // The wrong answers rule most searches out at once.
    const Results ordered = filter(results, isWrong) + filter(results, std::not_fn(isWrong));
    int longestFound = 0;
    for (const CaseResult& result : results) {
        if (result.actual != 0) longestFound = std::max(longestFound, result.trial->oracle);
    }
    Mistakes matched;
    for (const WrongSearch& search : searchesWithWrongOrder() + searchesWithWrongSteps()) {
        if (longestFound < search.mustReach || !givesAnswers(search, ordered)) continue;
        matched.push_back(search.mistake);
    }
    return matched;
}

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
    const auto hasAnswer = [](const CaseResult& one) {
        return one.actual && one.verdict != Verdict::RE;
    };
    if (small.size() >= fewestCases && countIf(small, hasAnswer) == small.size()) {
        Mistakes matched = matchWrongSearches(small + filter(tiny, hasAnswer));
        if (matched.size() == 1) {
            matched[0].casesMatched = small.size();
            return matched;
        }
    }
    return findSimpleMistakes(tiny);
}
