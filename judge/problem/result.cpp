#include "problem/result.h"

#include <array>
#include <cmath>
#include <tuple>

std::string codeOf(Verdict verdict) {
    constexpr std::array codes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "INVALID"};
    return codes[static_cast<size_t>(verdict)];
}

bool CaseResult::brokeLimit() const {
    return overflowedStack || contains({Verdict::TLE, Verdict::MLE, Verdict::OLE}, verdict);
}

bool CaseResult::blamesCase() const { return verdict == Verdict::WA && actual == trial->oracle; }

bool canBeShrunk(const CaseResult& failure) {
    return contains({Verdict::WA, Verdict::RE}, failure.verdict) &&
           failure.stage != Stage::AfterEarlierCases &&
           failure.trial->answer() == failure.trial->oracle;
}

const CaseResult* failureToExplain(const Results& results) {
    const CaseResult* best = firstFailure(results);
    if (best == nullptr) return nullptr;
    // The highest wins, and each value counts only where those above it tie.
    const auto rank = [first = best](const CaseResult& result) {
        // A busy loop may run out of time or of memory first, so all limits count as one kind.
        const bool isOverLimit = result.brokeLimit() && !canBeShrunk(result);
        const Puzzle& puzzle = result.trial->puzzle;
        const bool blamesSolution = !result.blamesCase();
        const bool fitsVerdict =
            result.verdict == first->verdict || (isOverLimit && first->brokeLimit());
        const size_t wordsAtLimit = isOverLimit ? puzzle.wordList.size() : 0;
        return std::tuple(blamesSolution,       // a wrong case teaches nothing about the code
                          canBeShrunk(result),  // it leads to an input of a few words
                          fitsVerdict,          // of the run, which is the first failure's
                          result.brokeLimit(),  // among crashes, a full stack has the most to show
                          SIZE_MAX - wordsAtLimit,  // a limit broken on few words hints at a hang
                          SIZE_MAX - puzzle.letterCount());  // a small input is easy to read
    };
    for (const CaseResult& result : results) {
        if (result.failed() && rank(result) > rank(*best)) best = &result;
    }
    return best;
}

std::string CaseResult::reason() const {
    if (stage == Stage::AfterEarlierCases)
        return cause + " (passes alone, fails after earlier cases)";
    const bool isPuzzling =
        stage == Stage::SecondPass && !crash.isReported() && verdict != Verdict::TLE;
    return isPuzzling ? cause + " (it passed alone, without sanitizers)" : cause;
}

const CaseResult* firstFailure(const Results& results) {
    for (const CaseResult& result : results) {
        if (result.failed()) return &result;
    }
    return nullptr;
}

Totals::Totals(const Results& results) {
    for (const CaseResult& result : results) {
        if (!result.failed()) ++accepted;
        if (result.failed()) ++failures[result.verdict];
        if (result.ranWithoutSanitizers) ++casesWithoutSanitizers;
        totalMs += result.timeMs;
        peakMemoryMb = std::max(peakMemoryMb, result.memoryMb);
        if (slowest == nullptr || result.timeMs > slowest->timeMs) slowest = &result;
    }
}

Verdict JudgedSolution::verdict() const {
    if (compileError) return Verdict::CE;
    if (!errors.empty()) return Verdict::INVALID;
    const CaseResult* const failure = firstFailure(results);
    return failure == nullptr ? Verdict::AC : failure->verdict;
}

const CaseResult* JudgedSolution::chiefFault() const {
    if (smallest) return &smallest->result;
    return isSlowInTotal ? Totals(results).slowest : failureToExplain(results);
}

std::optional<double> meanTimeMs(const Results& results) {
    if (results.empty() || firstFailure(results) != nullptr) return std::nullopt;
    double logSum = 0;
    for (const CaseResult& result : results) logSum += std::log(result.timeMs);
    return std::exp(logSum / static_cast<double>(results.size()));
}
