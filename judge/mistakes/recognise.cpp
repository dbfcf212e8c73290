#include <set>

#include "mistakes/mistakes.h"

namespace {

// Each search stops at its first different answer, so most graphs are never made.
bool givesAllAnswers(const KnownMistake& known, const Results& results) {
    for (const GraphMaker& makeGraph : known.graphs) {
        std::vector<Graph> graphs;
        const auto agrees = [&](const Search& search) {
            for (size_t i = 0; i < results.size(); ++i) {
                if (i == graphs.size()) graphs.push_back(makeGraph(results[i].trial->puzzle));
                if (search(graphs[i]) != results[i].actual) return false;
            }
            return true;
        };
        if (std::any_of(known.searches.begin(), known.searches.end(), agrees)) return true;
    }
    return false;
}

}  // namespace

std::optional<Mistake> recogniseMistake(const Results& alone) {
    constexpr size_t longestSmallList = 30;
    constexpr size_t fewestCases = 200;  // on a few, different mistakes give the same answers
    Results wrong;
    Results right;
    std::set<int> answers;
    for (const CaseResult& result : alone) {
        const Puzzle& puzzle = result.trial->puzzle;
        if (puzzle.wordList.size() > longestSmallList || !fitsLeetCode(puzzle)) continue;
        if (!result.actual || result.verdict == Verdict::RE) return std::nullopt;
        (result.actual == result.trial->oracle ? right : wrong).push_back(result);
        answers.insert(*result.actual);
    }
    // Any number of mistakes lead to one answer for all cases.
    if (wrong.empty() || wrong.size() + right.size() < fewestCases || answers.size() == 1) {
        return std::nullopt;
    }
    const Results small = wrong + right;  // the wrong answers rule out most searches
    const std::vector<KnownMistake> matching =
        filter(knownMistakes(wrong[0].actual.value_or(0)),
               [&](const KnownMistake& known) { return givesAllAnswers(known, small); });
    if (matching.size() != 1) return std::nullopt;
    Mistake mistake = matching[0].mistake;
    mistake.casesMatched = small.size();
    return mistake;
}
