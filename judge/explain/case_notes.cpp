#include <map>
#include <set>

#include "explain/explain.h"

namespace {

std::string namesOf(const Trials& trials) {
    const size_t others = trials.size() - 1;
    return trials[0]->title() + (others == 0 ? "" : " and " + pluralize(others, "other case"));
}

std::string namesOf(const std::set<std::string>& files) {
    const size_t others = files.size() - 1;
    return *files.begin() + (others == 0 ? "" : " and " + pluralize(others, "other file"));
}

}  // namespace

// A mistyped key is likely to stand next to a case, so those come first.
Page describeUnusedKeys(const std::vector<UnusedKey>& unusedKeys) {
    constexpr size_t mostKeys = 10;
    std::multimap<size_t, const UnusedKey*> byDistance;
    for (const UnusedKey& unused : unusedKeys) byDistance.emplace(unused.distance, &unused);
    Lines keys;
    std::map<std::string, std::set<std::string>> filesWith;
    for (const auto& [distance, unused] : byDistance) {
        if (filesWith.count(unused->key) == 0) keys.push_back(unused->key);
        filesWith[unused->key].insert(unused->file);
    }
    if (keys.empty()) return {};
    Lines parts;
    const Lines shown = takeFirst(keys, mostKeys);
    for (size_t i = 0; i < shown.size(); ++i) {
        const std::set<std::string>& files = filesWith[shown[i]];
        const bool nextIsThereToo = i + 1 < shown.size() && filesWith[shown[i + 1]] == files;
        parts.push_back(quote(shown[i]) + (nextIsThereToo ? "" : " in " + namesOf(files)));
    }
    if (keys.size() > mostKeys)
        parts.push_back("and " + withCommas(keys.size() - mostKeys) + " more");
    return {warningLine("not used: " + join(parts, ", ") +
                        ". A case may have expected, note, timeLimitMs and memoryLimitMb")};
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
        if (!trial->expected) unanswered.push_back(trial);
        if (!fitsLeetCode(trial->puzzle)) oversized.push_back(trial);
    }
    if (!unanswered.empty()) {
        page.push_back(
            {"", "No \"expected\", so the oracle's answer is used: " + namesOf(unanswered)});
    }
    if (!oversized.empty()) {
        page.push_back({"", "Judged, but beyond LeetCode's limits: " + namesOf(oversized)});
    }
    append(page, describeUnusedKeys(set.unusedKeys));
    for (const std::string& error : set.errors)
        page.push_back(verdictLine(Verdict::INVALID, error));
    return page;
}
