#include "diagnose/telling_failure.h"

#include <tuple>

const CaseResult* mostTellingFailure(const Results& results) {
    const auto rank = [](const CaseResult& result) {
        const Trial& trial = *result.trial;
        const Puzzle& puzzle = trial.puzzle;
        const bool isLarge = puzzle.wordList.size() > 30;  // too many to follow by hand
        const bool isTrivial = puzzle.wordLength() < 2 || puzzle.wordList.size() < 3;
        const bool isExample = trial.folderName() == "examples";
        return std::tuple(!isExample, isLarge, isTrivial, trial.oracle == 0, puzzle.letterCount());
    };
    const CaseResult* best = nullptr;
    for (const CaseResult& result : results) {
        if (result.failed() && (best == nullptr || rank(result) < rank(*best))) best = &result;
    }
    return best;
}
