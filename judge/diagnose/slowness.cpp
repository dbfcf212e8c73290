#include "diagnose/slowness.h"

#include <cmath>
#include <map>

#include "diagnose/crash_report.h"
#include "diagnose/telling_failure.h"
#include "support/numbers.h"

namespace {

size_t listSizeOf(const CaseResult& result) { return result.trial->puzzle.wordList.size(); }

// Under tighter limits than these, a sound search may fail too.
bool hadRoom(const CaseResult& overrun) {
    constexpr Limits least{100, 64};
    const Limits& limits = overrun.trial->limits;
    return limits.timeMs >= least.timeMs && limits.memoryMb >= least.memoryMb;
}

// A table or a loop over all strings of a length fails on a short list too, and yet it ends.
bool mayBeWordLength(const CaseResult& overrun, const Results& results) {
    constexpr size_t harmlessLength = 4;
    const size_t length = overrun.trial->puzzle.wordLength();
    const auto answersAsLong = [&](const CaseResult& result) {
        return result.actual && result.trial->puzzle.wordLength() >= length;
    };
    const bool isHarmless = overrun.verdict == Verdict::TLE && length <= harmlessLength;
    return !isHarmless && countOf(results, answersAsLong) == 0;
}

const CaseResult* smallestOverrun(const Results& results) {
    const CaseResult* smallest = nullptr;
    for (const CaseResult& result : results) {
        const bool overran = result.verdict == Verdict::TLE || result.verdict == Verdict::MLE;
        if (!overran || result.stage != Stage::FirstPass) continue;
        if (smallest == nullptr || listSizeOf(result) < listSizeOf(*smallest)) smallest = &result;
    }
    return smallest;
}

}  // namespace

const CaseResult* slowCaseToExplain(const JudgedSolution& judged) {
    if (judged.verdict() == Verdict::AC) {
        return judged.isSlowInTotal ? Tally(judged.results).slowest : nullptr;
    }
    const CaseResult* const overrun = smallestOverrun(judged.results);
    if (overrun == nullptr) return nullptr;
    const Verdict explained = mostTellingFailure(judged.results)->verdict;
    return holds({judged.verdict(), explained}, overrun->verdict) ? overrun : nullptr;
}

bool isLargeList(const Puzzle& puzzle) {
    constexpr size_t mostForCubicTime = 200;
    return puzzle.wordList.size() > mostForCubicTime;
}

Lines remarksOnRunaway(const CaseResult& overrun, const Results& results) {
    constexpr size_t mostToTryEveryOrder = 6;
    if (isLargeList(overrun.trial->puzzle)) return {};
    if (!hadRoom(overrun) || mayBeWordLength(overrun, results)) return {};
    const std::string fact = std::string("It runs out of ") +
                             (overrun.verdict == Verdict::TLE ? "time" : "memory") + " on " +
                             counted(listSizeOf(overrun), "word") + ", so it ";
    if (listSizeOf(overrun) <= mostToTryEveryOrder) {
        return {fact + "never ends. Does it mark the words that it has reached?"};
    }
    return {fact +
            "must be reaching the same words again and again. Mark each when it is first seen."};
}

Lines remarksOnGrowth(const Results& chains) {
    constexpr double mostDoubt = 0.4;   // in the exponent
    constexpr double leastTelling = 1;  // millisecond
    if (chains.size() < 2 || chains.back().timeMs < leastTelling) return {};
    const CaseResult& small = chains.front();
    const CaseResult& large = chains.back();
    const double exponent =
        std::log(large.timeMs / small.timeMs) /
        std::log(static_cast<double>(listSizeOf(large)) / static_cast<double>(listSizeOf(small)));
    const std::string figures =
        ": " + milliseconds(small.timeMs) + " for " + counted(listSizeOf(small), "word") + ", " +
        milliseconds(large.timeMs) + " for " + withCommas(listSizeOf(large)) + ".";
    const std::string mend = " Step 3 in solution/README.md, plain_bfs, mends that.";
    const auto isNear = [&](double power) { return std::abs(exponent - power) < mostDoubt; };
    if (isNear(1)) return {"On chains, its time grows only like n" + figures};
    if (isNear(2)) return {"Its time grows like n²" + figures + mend};
    if (isNear(3)) return {"Its time grows like n³" + figures + mend};
    return {};
}

Lines remarksOnStops(const Lines& reports, const Source& solution) {
    constexpr size_t codeInAField = 66;
    std::map<size_t, size_t> stopsAt;
    std::vector<size_t> usual;
    for (const std::string& report : reports) {
        const std::vector<size_t> lines = ownLinesIn(report, solution);
        if (lines.empty()) continue;
        ++stopsAt[lines[0]];
        if (usual.empty() || stopsAt[lines[0]] > stopsAt[usual[0]]) usual = lines;
    }
    if (usual.empty()) return {};
    const std::string caller =
        usual.size() > 1 ? ", called from line " + std::to_string(usual[1]) : "";
    return {"In " + withCommas(stopsAt[usual[0]]) + " of " + counted(reports.size(), "stop") +
            ", it was at " + fs::path(solution.path).filename().string() + ":" +
            std::to_string(usual[0]) + caller + ":\n" + codeAt(usual[0], solution, codeInAField)};
}
