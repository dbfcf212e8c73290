// bench: times our solutions and the user's side by side.
#include <algorithm>

#include "commands/commands.h"
#include "process/control.h"
#include "run/race.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/text.h"

namespace {

constexpr const char* baselinePath = "solution/classic/two_ended.cpp";

// The baseline comes first.
std::vector<std::string> solutionPaths(const std::string& own) {
    std::vector<std::string> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator("solution")) {
        const fs::path& file = entry.path();
        if (file.extension() == ".cpp" && file != baselinePath) paths.push_back(file);
    }
    std::sort(paths.begin(), paths.end());
    paths.insert(paths.begin(), baselinePath);
    std::error_code missing;
    const auto isOwn = [&](const std::string& path) { return fs::equivalent(path, own, missing); };
    if (std::none_of(paths.begin(), paths.end(), isOwn)) paths.push_back(own);
    return paths;
}

std::vector<Cases> timeAll(const std::vector<std::string>& paths, const Cases& cases,
                           const Options& options) {
    const Toolchain toolchain({"judge/driver", "build/cache"}, options.compiler());
    std::vector<Program> programs(paths.size());
    inParallel(paths.size(), [&](size_t i) {
        programs[i] = toolchain.build(readSolution(paths[i]), Build::Plain);
    });
    Progress progress("timed runs", timedRuns * programs.size());
    return race(programs, cases, [&](const Result& result) { progress.step(result); });
}

}  // namespace

Exit runBench(const Options& options) {
    CaseSet set = loadCases(options.path("CASES", "cases/large"));
    for (const std::string& refusal : set.refusals) say(Verdict::INVALID, refusal);
    if (set.cases.empty()) return Exit::Refused;

    const std::vector<std::string> paths = solutionPaths(options.solution());
    say("Timing " + counted(paths.size(), "solution") + " on " + counted(set.cases.size(), "case") +
        ", as the median of " + counted(timedRuns, "run"));
    prepareCases(set, options);
    std::vector<Judgement> entrants;
    for (Cases& timed : timeAll(paths, set.cases, options)) {
        entrants.push_back({paths[entrants.size()], std::move(timed)});
    }
    sayRace(entrants);

    Exit status = set.refusals.empty() ? Exit::Success : Exit::Refused;
    for (const Judgement& entrant : entrants) {
        if (entrant.verdict() == Verdict::AC) continue;
        say(entrant.verdict(), entrant.solution + " fails; make judge shows why");
        status = std::max(status, Exit::SolutionAtFault);
    }
    return status;
}
