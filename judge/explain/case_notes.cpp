#include <map>
#include <set>
#include <utility>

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

// A row for each reason. Parts that stand in the same files share it.
Lines warningOfUnused(const UnusedParts& parts, bool showsAll) {
    constexpr size_t mostParts = 5;
    using Part = std::pair<std::string, std::string>;  // its name and its reason
    std::vector<Part> all;
    std::map<Part, std::set<std::string>> filesWith;
    for (const auto& [name, reason, file] : parts) {
        if (reason.empty() && !showsAll) continue;
        if (filesWith.count({name, reason}) == 0) all.emplace_back(name, reason);
        filesWith[{name, reason}].insert(file);
    }
    if (all.empty()) return {};
    const std::vector<Part> shown = showsAll ? all : takeFirst(all, mostParts);
    Lines rows;
    Lines names;
    for (size_t i = 0; i < shown.size(); ++i) {
        const auto& [name, reason] = shown[i];
        const std::set<std::string>& files = filesWith[shown[i]];
        names.push_back(name);
        if (i + 1 < shown.size() && shown[i + 1].second == reason &&
            filesWith[shown[i + 1]] == files)
            continue;
        rows.push_back(join(std::exchange(names, {}), ", ") + " in " + namesOf(files) +
                       (reason.empty() ? "" : ": " + reason));
    }
    if (all.size() > shown.size()) rows.push_back(withCommas(all.size() - shown.size()) + " more");
    const std::string indent(warningLine("").label.size(), ' ');
    return {"not used: " + join(rows, "\n" + indent + "not used: ")};
}

Page describeUnanswered(const Trials& trials) {
    const Trials unanswered = filter(trials, [](const SharedTrial& one) { return !one->expected; });
    if (unanswered.empty()) return {};
    std::string text = "No \"expected\", so the oracle's answer is used: " + namesOf(unanswered);
    std::set<std::string> keys;
    Trials withNumbers;
    for (const SharedTrial& trial : unanswered) {
        keys.insert(trial->unusedNumbers.begin(), trial->unusedNumbers.end());
        if (!trial->unusedNumbers.empty()) withNumbers.push_back(trial);
    }
    if (!keys.empty()) text += "; not used: " + joinFirstFew({keys.begin(), keys.end()});
    if (!keys.empty() && unanswered.size() > 1) text += " in " + namesOf(withNumbers);
    return plain({text});
}

Page describeRefusals(const Refusals& refusals, const std::string& showAll) {
    constexpr size_t mostOfOneFile = 5;
    Page page;
    std::map<std::string, size_t> counts;
    for (const auto& [message, file] : refusals) {
        const bool isShown = showAll.empty() || file.empty() || ++counts[file] <= mostOfOneFile;
        if (isShown) page.push_back(verdictLine(Verdict::INVALID, message));
    }
    for (const auto& [file, count] : counts) {
        if (count <= mostOfOneFile) continue;
        const std::string more = pluralize(count - mostOfOneFile, "more case");
        page.push_back(
            verdictLine(Verdict::INVALID, file + ": " + more + ", which " + showAll + " lists"));
    }
    return page;
}

Page describeCaseProblems(const CaseSet& set, const Trials& trials, const std::string& showAll,
                          const CaseResult* explained) {
    Page page;
    for (const std::string& warning : set.warnings) page.push_back(warningLine(warning));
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
        if (!fitsLeetCode(trial->puzzle)) oversized.push_back(trial);
    }
    append(page, describeUnanswered(trials));
    if (!oversized.empty()) {
        page.push_back({"", "Judged, but beyond LeetCode's limits: " + namesOf(oversized)});
    }
    return page + describeRefusals(set.errors, showAll);
}
