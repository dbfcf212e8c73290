#include "problem/problem.h"

Limits LimitOverrides::appliedTo(Limits limits) const {
    if (timeMs) limits.timeMs = *timeMs;
    if (memoryMb) limits.memoryMb = *memoryMb;
    return limits;
}

std::string Case::bareName() const {
    return replaceAll(fs::path(name).filename().string(), ".json", "");
}

Trial::Trial(Case entry, const LimitOverrides& commandLine)
    : Case(std::move(entry)),
      oracle(oracleAnswer(puzzle)),
      limits(commandLine.appliedTo(ownLimits.appliedTo({}))) {}

Case Trial::withOracleAnswer() const {
    Case answered = static_cast<const Case&>(*this);
    answered.expected = oracle;
    return answered;
}
