#include <map>

#include "explain/explain.h"
#include "formats/formats.h"

namespace {

std::string namesOf(const Trials& trials) {
    const size_t others = trials.size() - 1;
    return trials[0]->title() + (others == 0 ? "" : " and " + pluralize(others, "other case"));
}

bool looksLikeLimit(const std::string& key) {
    return containsAny(toLower(key), {"time", "mem", "limit"});
}

// A mistyped key leaves one of the optional ones at its default.
std::string usedInPlaceOf(const std::string& key, const Trial& trial) {
    if (looksLikeLimit(key)) {
        return "it has timeLimitMs " + withDecimals(trial.limits.timeMs, 0) +
               " and memoryLimitMb " + withDecimals(trial.limits.memoryMb, 0);
    }
    if (trial.expected) return "the keys are " + listOfCaseKeys();
    return "the oracle's answer, " + std::to_string(trial.oracle) + ", is used as \"expected\"";
}

}  // namespace

Page describeUnknownKeys(const Trials& trials) {
    std::map<std::string, Trials> byKey;
    for (const SharedTrial& trial : trials) {
        for (const std::string& key : trial->unknownKeys) byKey[key].push_back(trial);
    }
    Page page;
    for (const auto& [key, having] : byKey) {
        page.push_back(warningLine("unknown key " + quote(key) + " in " + namesOf(having) +
                                   " is ignored; " + usedInPlaceOf(key, *having[0])));
    }
    return takeFirst(page, mostKeyWarnings);
}

Page describeCaseProblems(const CaseSet& set, const Trials& trials, const CaseResult* explained) {
    Page page;
    for (const std::string& warning : set.warnings) page.push_back(warningLine(warning));
    Trials unanswered;
    Trials oversized;
    for (const SharedTrial& trial : trials) {
        const bool wasSaid =
            explained != nullptr && explained->trial == trial && explained->blamesCase();
        if (trial->answer() != trial->oracle && !wasSaid) {
            page.push_back(warningLine(
                trial->title() + " looks wrong: it expects " + std::to_string(trial->answer()) +
                ", but the oracle's answer is " + std::to_string(trial->oracle)));
            append(page, field("ladder", describeLadder(trial->puzzle)));
        }
        const bool hasOtherKey =
            countIf(trial->unknownKeys, looksLikeLimit) < trial->unknownKeys.size();
        if (!trial->expected && !hasOtherKey) unanswered.push_back(trial);
        if (!fitsLeetCode(trial->puzzle)) oversized.push_back(trial);
    }
    if (!unanswered.empty()) {
        page.push_back(
            {"", "No \"expected\", so the oracle's answer is used: " + namesOf(unanswered)});
    }
    if (!oversized.empty()) {
        page.push_back({"", "Judged, but beyond LeetCode's limits: " + namesOf(oversized)});
    }
    append(page, describeUnknownKeys(trials));
    for (const std::string& error : set.errors)
        page.push_back(verdictLine(Verdict::INVALID, error));
    return page;
}
