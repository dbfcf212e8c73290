// bench: times our solutions and the user's side by side.
#include "commands/commands.h"

namespace {

bool isFrom(const JudgedSolution& entrant, const std::string& path) {
    std::error_code reportedOnReading;
    return fs::equivalent(entrant.solution.path, path, reportedOnReading);
}

void printComparison(const JudgedSolutions& entrants, const Lines& given) {
    if (given.size() != 2) return;
    const JudgedSolutions pair = filter(entrants, [&](const JudgedSolution& entrant) {
        return isFrom(entrant, given[0]) || isFrom(entrant, given[1]);
    });
    if (pair.size() == 2) print(plain(Lines{""} + compareSpeeds(pair[0], pair[1])));
}

// The baseline comes first, and each file once.
JudgedSolutions readEntrants(const Settings& settings) {
    const Lines baseline{pathInInstallation("solution/classic/two_ended.cpp")};
    const Lines ours = settings.solutions.empty()
                           ? cppFilesIn(pathInInstallation("solution"))
                           : Lines{pathInInstallation("solution/solution.cpp")};
    JudgedSolutions entrants;
    for (const std::string& path : baseline + ours + listSolutions(settings).paths) {
        const auto isSame = [&](const JudgedSolution& entrant) { return isFrom(entrant, path); };
        if (countIf(entrants, isSame) == 0) entrants.push_back({readSolution(path)});
    }
    return entrants;
}

JudgedSolutions timeAll(JudgedSolutions entrants, const Trials& trials, const Toolchain& toolchain,
                        Build build) {
    std::vector<Program> programs(entrants.size());
    inParallel(entrants.size(), [&](size_t i) {
        try {
            programs[i] = toolchain.build(entrants[i].solution, build);
        } catch (const CompileError& error) {
            entrants[i].compileError = error.what();
        }
    });
    programs =
        filter(programs, [](const Program& built) { return !built.executable.file.empty(); });
    const std::vector<Timing> timings =
        runBenchmark(programs, trials, showProgress("timed runs", timedRuns * programs.size()));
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
    const CaseSet set = loadChosenCases(settings, {pathInInstallation("cases/large")});
    if (set.cases.empty()) return finishWithoutCases(set, settings);

    JudgedSolutions entrants = readEntrants(settings);
    const Toolchain toolchain = makeToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/false);
    print("Timing " + pluralize(entrants.size(), "solution") + " on " +
          pluralize(set.cases.size(), "case") + settings.withCompiler() +
          (sanitizes ? ", sanitized" : "") + ", as the median of " + pluralize(timedRuns, "run"));
    for (const JudgedSolution& entrant : entrants) printMarkedLines(entrant.solution);
    const Trials trials = makeTrials(set.cases, settings.limits);
    entrants =
        timeAll(entrants, trials, toolchain, sanitizes ? Build::SanitizedTimed : Build::Plain);
    printBenchmark(entrants, trials, settings.showAll);
    print(describeCaseProblems(set, trials, settings.showAllHint()));
    printComparison(entrants, listSolutions(settings).paths);

    for (JudgedSolution& entrant : entrants) {
        const std::string& path = entrant.solution.path;
        if (entrant.verdict() != Verdict::AC) {
            print(entrant.verdict(), path + " fails. To see why:");
            print(commandField("", nextCommand(settings, "judge", {{"SOLUTION", path}})));
        }
        entrant.errors = set.errors;
    }
    return finish(entrants, settings);
}
