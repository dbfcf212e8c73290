// bench: times our solutions and the user's side by side.
#include "commands/commands.h"
#include "explain/explain.h"

namespace {

// The baseline comes first, and each file once.
JudgedSolutions readEntrants(const Settings& settings) {
    const Lines baseline{shippedPath("solution/classic/two_ended.cpp")};
    const Lines ours = settings.solutions.empty() ? cppFilesIn(shippedPath("solution"))
                                                  : Lines{shippedPath("solution/solution.cpp")};
    JudgedSolutions entrants;
    for (const std::string& path : baseline + ours + chosenSolutions(settings).paths) {
        const auto isSame = [&](const JudgedSolution& entrant) {
            std::error_code reportedOnReading;
            return fs::equivalent(entrant.solution.path, path, reportedOnReading);
        };
        if (countOf(entrants, isSame) == 0) entrants.push_back({readSolution(path)});
    }
    return entrants;
}

JudgedSolutions timed(JudgedSolutions entrants, const Trials& trials, const Toolchain& toolchain,
                      Build build) {
    std::vector<Program> programs(entrants.size());
    inParallel(entrants.size(), [&](size_t i) {
        try {
            programs[i] = toolchain.build(entrants[i].solution, build);
        } catch (const CompileError& error) {
            entrants[i].compileError = error.what();
        }
    });
    programs = those(programs, [](const Program& built) { return !built.executable.file.empty(); });
    const std::vector<Timing> timings =
        race(programs, trials, showProgress("timed runs", timedRuns * programs.size()));
    size_t next = 0;
    for (JudgedSolution& entrant : entrants) {
        if (entrant.compileError) continue;
        entrant.results = timings[next].results;
        entrant.spread = timings[next].spread;
        ++next;
    }
    return entrants;
}

}  // namespace

Exit runBench(const Settings& settings) {
    const CaseSet set = chosenCases(settings, {shippedPath("cases/large")});
    if (set.cases.empty()) return endRefused(set.errors, settings);
    sayErrors(set.errors);

    JudgedSolutions entrants = readEntrants(settings);
    const Toolchain toolchain = chosenToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/false);
    say("Timing " + counted(entrants.size(), "solution") + " on " +
        counted(set.cases.size(), "case") + settings.withCompiler() +
        (sanitizes ? ", sanitized" : "") + ", as the median of " + counted(timedRuns, "run"));
    for (const JudgedSolution& entrant : entrants) sayMarkedLines(entrant.solution);
    const Trials trials = checkedTrials(set, settings);
    entrants = timed(entrants, trials, toolchain, sanitizes ? Build::Sanitized : Build::Plain);
    sayRace(entrants, trials);

    for (JudgedSolution& entrant : entrants) {
        const std::string& path = entrant.solution.path;
        if (entrant.verdict() != Verdict::AC) {
            say(entrant.verdict(), path + " fails. To see why:");
            say(commandField("", nextCommand(settings, "judge", {{"SOLUTION", path}})));
        }
        entrant.errors = set.errors;
    }
    return endWith(entrants, settings);
}
