// judge: both passes, then one failure in detail or, for several solutions, a row for each.
#include "commands/commands.h"

namespace {

// A failure that needs earlier cases does not show on its own, and a wrong case needs no debugger.
Page nextSteps(const JudgedSolution& judged, const CaseResult& failure, const Settings& settings) {
    if (failure.stage == Stage::AfterEarlierCases || failure.blamesCase()) return {};
    const CaseResult& shown = *judged.chiefFault();
    const std::optional<std::string> found =
        judged.smallest ? cacheFoundCase(*shown.trial) : std::nullopt;
    const std::string name = found.value_or(failure.trial->title());
    return commandField("run", nextCommand(settings, "run", {{"CASES", name}})) +
           commandField("debug", debugCommand(settings, shown, {{"CASES", name}}));
}

// The smallest failure of each verdict but the one that was explained, and how to see it.
Page describeOtherKinds(const Results& results, Verdict explained, const Settings& settings) {
    Page page;
    for (const auto& kind : Totals(results).failures) {
        if (kind.first == explained) continue;
        const Results alike =
            filter(results, [&](const CaseResult& result) { return result.verdict == kind.first; });
        const CaseResult& failure = *failureToExplain(alike);
        page.push_back(headline(failure));
        if (failure.stage == Stage::AfterEarlierCases) continue;
        append(page, commandField("see why", nextCommand(settings, "judge",
                                                         {{"CASES", failure.trial->title()}})));
    }
    return page;
}

Page listFailures(const Results& results) {
    Page page{{}};
    for (const CaseResult& result : results) {
        if (result.failed()) page.push_back(headline(result));
    }
    return page;
}

JudgedSolution judgeOne(const Source& solution, const CaseSet& set, const Settings& settings) {
    printHeading("Judging", solution,
                 "on " + pluralize(set.cases.size(), "case") + settings.withCompiler());
    const Trials trials = makeTrials(set.cases, settings.limits);
    Judge judge = makeJudge(settings);
    judge.watch = showProgress;
    judge.onSlowTotal = warnOfSlowTotal;
    JudgedSolution judged = withExplanation(judge.run(solution, trials), lessonPath());
    judged.errors = set.errors;
    if (judged.compileError) {
        print(describeCaseProblems(set, trials, settings.showAllHint()));
        finishWithCompileError(solution, *judged.compileError, judge.toolchain.compiler(),
                               settings);
        return judged;
    }

    const CaseResult* const failure = failureToExplain(judged.results);
    if (failure != nullptr) {
        if (settings.showAll) print(listFailures(judged.results));
        print();
        print(describeFailure(judged, *failure) + nextSteps(judged, *failure, settings));
        print();
        print(describeOtherKinds(judged.results, failure->verdict, settings));
    }
    const std::string showAll = settings.showAllHint();
    print(describeOwnCases(trials, judged.results) + closingNotes(judged) +
          describeCaseProblems(set, trials, showAll, failure) + Page{lastLine(judged, showAll)});
    return judged;
}

// A file that is refused does not stop the others.
JudgedSolution judgeAttempt(const Judge& judge, const std::string& path, const Trials& trials) {
    try {
        return withExplanation(judge.run(readSolution(path), trials), lessonPath());
    } catch (const std::runtime_error& error) {
        JudgedSolution refused{{path, ""}};
        refused.errors = {{error.what()}};
        return refused;
    }
}

JudgedSolutions judgeSeveral(const Lines& paths, const CaseSet& set, const Settings& settings) {
    print("Judging " + pluralize(paths.size(), "solution") + " on " +
          pluralize(set.cases.size(), "case") + settings.withCompiler());
    const Trials trials = makeTrials(set.cases, settings.limits);
    const Judge judge = makeJudge(settings);
    const AttemptRows rows(paths);
    JudgedSolutions attempts;
    for (const std::string& path : paths) {
        JudgedSolution attempt = judgeAttempt(judge, path, trials);
        attempt.errors = set.errors + attempt.errors;
        rows.print(attempt);
        attempts.push_back(std::move(attempt));
    }
    print(describeCaseProblems(set, trials, settings.showAllHint()));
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
