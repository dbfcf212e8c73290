#include "run/reruns.h"

#include <array>

#include "mistakes/mistakes.h"
#include "run/session.h"

SharedTrial trialLike(const CaseResult& failure, const Puzzle& puzzle) {
    Trial trial({puzzle, failure.trial->name, "", std::nullopt, failure.trial->ownLimits});
    trial.expected = trial.oracle;
    trial.limits = failure.trial->limits;
    return std::make_shared<Trial>(trial);
}

CaseResult callBriefly(const Program& program, const SharedTrial& trial,
                       const CaseResult& failure) {
    constexpr double leastMs = 150;
    const bool hasSanitizers = isSanitized(program.build);
    Limits limits = hasSanitizers ? withSanitizers(trial->limits) : trial->limits;
    limits.timeMs = std::min(limits.timeMs, leastMs + (hasSanitizers ? 10 : 3) * failure.timeMs);
    return Session(program, withoutLineNames()).lastCall(trial, limits);
}

// Many attempts hang only if beginWord is listed, so each half stops at its own first hang.
Results runTinyPuzzles(const Program& plain, const CaseResult& failure) {
    std::array<Results, 2> halves;
    inParallel(halves.size(), [&](size_t half) {
        for (const TinyPuzzle& tiny : tinyPuzzles(/*listsBeginWord=*/half == 1)) {
            halves[half].push_back(callBriefly(plain, trialLike(failure, tiny.puzzle()), failure));
            if (halves[half].back().brokeLimit()) break;
        }
    });
    return halves[0] + halves[1];
}
