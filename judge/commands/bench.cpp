// bench: times our solutions and the user's side by side.
#include <algorithm>

#include "commands/commands.h"
#include "process/control.h"
#include "run/race.h"
#include "show/explain.h"
#include "show/terminal.h"

namespace {

// The baseline comes first, and each file once.
std::vector<Judgement> readEntrants(const Options& options) {
    const Lines baseline{shippedPath("solution/classic/two_ended.cpp")};
    std::vector<Judgement> entrants;
    for (const std::string& path :
         baseline + cppFilesIn(shippedPath("solution")) + solutionPaths(options)) {
        const auto isSame = [&](const Judgement& entrant) {
            std::error_code reportedOnReading;
            return fs::equivalent(entrant.solution.path, path, reportedOnReading);
        };
        if (std::none_of(entrants.begin(), entrants.end(), isSame)) {
            entrants.push_back({readSolution(path)});
        }
    }
    return entrants;
}

void timeAll(std::vector<Judgement>& entrants, const Cases& cases, const Options& options) {
    const Toolchain toolchain(places(), options.compiler());
    std::vector<Runner> runners(entrants.size());
    inParallel(entrants.size(), [&](size_t i) {
        if (const auto programs = buildInto(entrants[i], toolchain, Build::Plain)) {
            entrants[i].cases = cases;
            runners[i] = {programs->plain, &entrants[i].cases};
        }
    });
    const auto isUnbuilt = [](const Runner& runner) { return runner.cases == nullptr; };
    runners.erase(std::remove_if(runners.begin(), runners.end(), isUnbuilt), runners.end());
    Progress progress("timed runs", timedRuns * runners.size());
    race(runners, [&](const Result& result) { progress.step(result); });
}

}  // namespace

Exit runBench(const Options& options) {
    options.refuseBadValues();
    CaseSet set = chosenCases(options, {shippedPath("cases/large")});
    for (const std::string& refusal : set.refusals) say(Verdict::INVALID, refusal);
    if (set.cases.empty()) return Exit::Refused;

    std::vector<Judgement> entrants = readEntrants(options);
    say("Timing " + counted(entrants.size(), "solution") + " on " +
        counted(set.cases.size(), "case") + ", as the median of " + counted(timedRuns, "run"));
    for (const Judgement& entrant : entrants) sayMarkedLines(entrant.solution);
    prepareCases(set, options);
    timeAll(entrants, set.cases, options);
    sayRace(entrants, set.cases);

    Exit status = set.refusals.empty() ? Exit::Success : Exit::Refused;
    for (const Judgement& entrant : entrants) {
        if (entrant.verdict() == Verdict::AC) continue;
        const std::string& path = entrant.solution.path;
        say(entrant.verdict(), path + " fails. To see why:");
        say("    " +
            options.commandLine("judge", {{"SOLUTION", path}, {"CASES", options.text("CASES")}}));
        status = std::max(status, Exit::SolutionAtFault);
    }
    return status;
}
