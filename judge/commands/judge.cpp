// judge: both passes, then one failure in detail or, for several solutions, a row for each.
#include "commands/commands.h"
#include "explain/explain.h"

namespace {

// A failure that needs earlier cases does not show on its own.
NextSteps nextStepsAfter(const JudgedSolution& judged, const CaseResult& failure,
                         const Settings& settings) {
    NextSteps steps;
    if (failure.stage == Stage::AfterEarlierCases) {
        steps.rerun = nextCommand(settings, "judge", {});
    } else {
        const CaseResult& shown = judged.smallest ? judged.smallest->result : failure;
        const std::string name =
            judged.smallest ? keepFoundCase(*shown.trial) : shown.trial->title();
        steps.rerun = nextCommand(settings, "judge", {{"CASES", name}});
        steps.debug = debugCommand(settings, shown, {{"CASES", name}});
    }
    if (!settings.showAll) steps.listAll = nextCommand(settings, "judge", {{"SHOW_ALL", "1"}});
    return steps;
}

Judge impatientJudge(const Settings& settings) {
    Judge judge = chosenJudge(settings);
    judge.sparesSlowCases = settings.report.empty();
    return judge;
}

JudgedSolution judgeOne(const Source& solution, const CaseSet& set, const Settings& settings) {
    sayHeading("Judging", solution,
               "on " + counted(set.cases.size(), "case") + settings.withCompiler());
    const Trials trials = checkedTrials(set, settings);
    Judge judge = impatientJudge(settings);
    judge.watch = showProgress;
    JudgedSolution judged = judge.judged(solution, trials);
    judged.errors = set.errors;

    if (judged.compileError)
        endUncompiled(solution, *judged.compileError, judge.toolchain.compiler(), settings);
    if (const CaseResult* failure = failureToExplain(judged.results)) {
        if (settings.showAll) listFailures(judged.results);
        explainFailure(judged, *failure, nextStepsAfter(judged, *failure, settings));
    }
    sayErrors(judged.errors);
    saySummary(judged);
    return judged;
}

// A file that is refused does not stop the others.
JudgedSolution judgeAttempt(const Judge& judge, const std::string& path, const Trials& trials) {
    try {
        return judge.judged(readSolution(path), trials);
    } catch (const std::runtime_error& error) {
        JudgedSolution refused{{path, ""}};
        refused.errors = {error.what()};
        return refused;
    }
}

JudgedSolutions judgeSeveral(const Lines& paths, const CaseSet& set, const Settings& settings) {
    say("Judging " + counted(paths.size(), "solution") + " on " +
        counted(set.cases.size(), "case") + settings.withCompiler());
    const Trials trials = checkedTrials(set, settings);
    const Judge judge = impatientJudge(settings);
    const AttemptRows rows(paths);
    JudgedSolutions attempts;
    for (const std::string& path : paths) {
        JudgedSolution attempt = judgeAttempt(judge, path, trials);
        attempt.errors = set.errors + attempt.errors;
        rows.say(attempt);
        attempts.push_back(std::move(attempt));
    }
    sayTally(attempts);
    for (const JudgedSolution& attempt : attempts) {
        if (exitFor(attempt.verdict()) != Exit::SolutionAtFault) continue;
        say(commandField("see why",
                         nextCommand(settings, "judge", {{"SOLUTION", attempt.solution.path}})));
        break;
    }
    sayErrors(set.errors);
    return attempts;
}

}  // namespace

Exit runJudge(const Settings& settings) {
    warnOfOtherOwnCases(settings);
    const CaseSet set = chosenCases(settings, usualCaseFolders());
    if (set.cases.empty()) return endRefused(set.errors, settings);
    const SolutionFiles files = chosenSolutions(settings);
    if (files.isList) return endWith(judgeSeveral(files.paths, set, settings), settings);
    return endWith({judgeOne(readSolution(files.paths[0]), set, settings)}, settings);
}
