#include "problem/result.h"

#include <array>

std::string codeOf(Verdict verdict) {
    constexpr std::array codes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "INVALID"};
    return codes[static_cast<size_t>(verdict)];
}

std::string CaseResult::reason() const {
    if (stage == Stage::FirstPass) return cause;
    return cause + (stage == Stage::SecondPass ? " (second pass only)"
                                               : " (passes alone, fails after earlier cases)");
}

const CaseResult* firstFailure(const Results& results) {
    for (const CaseResult& result : results) {
        if (result.failed()) return &result;
    }
    return nullptr;
}

Tally::Tally(const Results& results) {
    for (const CaseResult& result : results) {
        if (!result.failed()) ++accepted;
        if (result.verdict == Verdict::TLE) ++timeOuts;
        if (result.isSpared) ++spared;
        totalMs += result.timeMs;
        peakMemoryMb = std::max(peakMemoryMb, result.memoryMb);
        if (slowest == nullptr || result.timeMs > slowest->timeMs) slowest = &result;
    }
}

Verdict JudgedSolution::verdict() const {
    if (compileError) return Verdict::CE;
    if (!refusals.empty()) return Verdict::INVALID;
    const CaseResult* const failure = firstFailure(results);
    return failure == nullptr ? Verdict::AC : failure->verdict;
}
