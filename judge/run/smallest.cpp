#include "generate/generate.h"
#include "run/call_budget.h"
#include "run/reruns.h"
#include "run/run.h"
#include "run/session.h"

namespace {

// About a second's worth on small inputs. A sanitized program takes far longer to start.
CallBudget budgetFor(const Program& program) {
    constexpr size_t plainCalls = 300;
    constexpr size_t sanitizedCalls = 80;
    constexpr double backstopMs = 4000;
    return {isSanitized(program.build) ? sanitizedCalls : plainCalls, backstopMs};
}

bool failsAlike(const CaseResult& result, const CaseResult& failure) {
    return result.verdict == failure.verdict && result.overflowedStack == failure.overflowedStack;
}

// Without sanitizers, a memory error comes and goes.
const Program& programThatShows(const CaseResult& failure, const Programs& programs) {
    if (failure.stage == Stage::SecondPass) return programs.forSecondPass;
    if (failure.verdict != Verdict::RE || failure.overflowedStack) return programs.plain;
    const Crash crash = callBriefly(programs.forSecondPass, failure.trial, failure).crash;
    return crash.isBug() ? programs.forSecondPass : programs.plain;
}

// One with the same answer is best. One that has lost its ladder would teach nothing.
std::optional<PassingInput> findPassingInput(const CaseResult& failure, const Program& program,
                                             const Programs& programs) {
    CallBudget budget = budgetFor(program);
    const auto passes = [&](const SharedTrial& trial) {
        const auto passesIn = [&](const Program& build) {
            return !callBriefly(build, trial, failure).failed();
        };
        budget.spend();
        return passesIn(program) &&
               passesIn(&program == &programs.plain ? programs.forSecondPass : programs.plain);
    };
    std::optional<PassingInput> withOtherAnswer;
    for (const auto& [puzzle, change] : puzzlesNear(failure.trial->puzzle)) {
        if (!budget.hasMore()) break;
        const SharedTrial trial = trialLike(failure, puzzle);
        const bool hasSameAnswer = trial->oracle == failure.trial->oracle;
        if (!hasSameAnswer && (trial->oracle == 0 || withOtherAnswer)) continue;
        if (!passes(trial)) continue;
        if (hasSameAnswer) return PassingInput{trial, change};
        withOtherAnswer = {trial, change};
    }
    return withOtherAnswer;
}

}  // namespace

std::optional<SmallestFailure> findSmallest(const CaseResult& failure, const Programs& programs) {
    if (!canBeShrunk(failure)) return std::nullopt;
    const Program& program = programThatShows(failure, programs);
    CallBudget budget = budgetFor(program);
    CaseResult smallest;
    const auto stillFails = [&](const Calls& calls) {
        budget.spend();
        const CaseResult result = callBriefly(program, trialLike(failure, calls.back()), failure);
        if (failsAlike(result, failure)) smallest = result;
        return failsAlike(result, failure);
    };
    const Calls start{failure.trial->puzzle};
    if (!stillFails(start)) return std::nullopt;
    shrink(start, stillFails, [&] { return budget.hasMore(); });

    CaseResult shown = withStackTrace(programs.forSecondPass, smallest);
    shown.stage = failure.stage;
    return SmallestFailure{shown, findPassingInput(smallest, program, programs)};
}
