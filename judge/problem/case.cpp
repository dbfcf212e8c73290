#include "problem/case.h"

#include <algorithm>
#include <array>

std::string codeOf(Verdict verdict) {
    constexpr std::array codes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "INVALID"};
    return codes[static_cast<size_t>(verdict)];
}

std::string Result::reason() const {
    if (stage == Stage::FirstPass) return cause;
    return cause + (stage == Stage::SecondPass ? " (second pass only)"
                                               : " (passes alone, fails after earlier cases)");
}

void Case::prepare(const GivenLimits& commandLine) {
    oracle = oracleAnswer(puzzle);
    for (const GivenLimits& given : {ownLimits, commandLine}) {
        if (given.timeMs) limits.timeMs = *given.timeMs;
        if (given.memoryMb) limits.memoryMb = *given.memoryMb;
    }
}

Verdict Judgement::verdict() const {
    if (compileError) return Verdict::CE;
    if (!refusals.empty()) return Verdict::INVALID;
    for (const Case& entry : cases) {
        if (entry.failed()) return entry.result->verdict;
    }
    return Verdict::AC;
}

Tally::Tally(const Cases& cases) {
    for (const Case& entry : cases) {
        if (!entry.result) {
            ++skipped;
            continue;
        }
        if (entry.accepted()) ++accepted;
        totalMs += entry.result->timeMs;
        peakMemoryMb = std::max(peakMemoryMb, entry.result->memoryMb);
        if (slowest == nullptr || entry.result->timeMs > slowest->result->timeMs) slowest = &entry;
    }
}
