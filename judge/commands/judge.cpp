// judge: both passes, then one failure in detail or, for several solutions, a row for each.
#include "commands/commands.h"
#include "explain/explain.h"

namespace {

// A failure that needs earlier cases does not show on its own.
NextSteps nextStepsAfter(const JudgedSolution& judged, const CaseResult& failure,
                         const Settings& settings) {
    NextSteps steps;
    if (failure.blamesCase()) return steps;
    if (failure.stage == Stage::AfterEarlierCases) {
        steps.rerun = nextCommand(settings, "judge", {});
    } else {
        const CaseResult& shown = judged.smallest ? judged.smallest->result : failure;
        const std::string name =
            judged.smallest ? cacheFoundCase(*shown.trial) : shown.trial->title();
        steps.rerun = nextCommand(settings, "judge", {{"CASES", name}});
        steps.debug = debugCommand(settings, shown, {{"CASES", name}});
    }
    if (!settings.showAll) steps.listAll = nextCommand(settings, "judge", {{"SHOW_ALL", "1"}});
    return steps;
}

Judge judgeThatSkipsSlowCases(const Settings& settings) {
    Judge judge = makeJudge(settings);
    judge.skipsSlowCases = settings.report.empty();
    return judge;
}

JudgedSolution judgeOne(const Source& solution, const CaseSet& set, const Settings& settings) {
    printHeading("Judging", solution,
                 "on " + pluralize(set.cases.size(), "case") + settings.withCompiler());
    const Trials trials = makeTrials(set.cases, settings.limits);
    Judge judge = judgeThatSkipsSlowCases(settings);
    judge.watch = showProgress;
    JudgedSolution judged = judge.run(solution, trials);
    judged.errors = set.errors;

    const CaseResult* const failure = failureToExplain(judged.results);
    if (failure != nullptr) {
        if (settings.showAll) listFailures(judged.results);
        explainFailure(judged, *failure, nextStepsAfter(judged, *failure, settings));
    }
    print(closingNotes(judged) + describeCaseProblems(set, trials, failure));
    if (judged.compileError) {
        finishWithCompileError(solution, *judged.compileError, judge.toolchain.compiler(),
                               settings);
    }
    printSummary(judged);
    return judged;
}

// A file that is refused does not stop the others.
JudgedSolution judgeAttempt(const Judge& judge, const std::string& path, const Trials& trials) {
    try {
        return judge.run(readSolution(path), trials);
    } catch (const std::runtime_error& error) {
        JudgedSolution refused{{path, ""}};
        refused.errors = {error.what()};
        return refused;
    }
}

JudgedSolutions judgeSeveral(const Lines& paths, const CaseSet& set, const Settings& settings) {
    print("Judging " + pluralize(paths.size(), "solution") + " on " +
          pluralize(set.cases.size(), "case") + settings.withCompiler());
    const Trials trials = makeTrials(set.cases, settings.limits);
    const Judge judge = judgeThatSkipsSlowCases(settings);
    const AttemptRows rows(paths);
    JudgedSolutions attempts;
    for (const std::string& path : paths) {
        JudgedSolution attempt = judgeAttempt(judge, path, trials);
        attempt.errors = set.errors + attempt.errors;
        rows.print(attempt);
        attempts.push_back(std::move(attempt));
    }
    print(describeCaseProblems(set, trials));
    printTotals(attempts);
    for (const JudgedSolution& attempt : attempts) {
        if (exitStatusFor(attempt.verdict()) != Exit::SolutionAtFault) continue;
        print(commandField("see why",
                           nextCommand(settings, "judge", {{"SOLUTION", attempt.solution.path}})));
        break;
    }
    return attempts;
}

}  // namespace

Exit runJudge(const Settings& settings) {
    CaseSet set = loadChosenCases(settings, defaultCaseFolders());
    append(set.warnings, warningsOfOtherOwnCases(settings));
    if (set.cases.empty()) return finishWithoutCases(set, settings);
    const SolutionFiles files = listSolutions(settings);
    if (files.isList) return finish(judgeSeveral(files.paths, set, settings), settings);
    return finish({judgeOne(readSolution(files.paths[0]), set, settings)}, settings);
}
