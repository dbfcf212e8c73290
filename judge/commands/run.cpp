// run: LeetCode's Run button. It judges a few cases and shows all that happened in each.
#include "commands/commands.h"

namespace {

// A pasted Output may be the solution's own, so the oracle has the last word.
Trials withOracleAnswers(const Trials& trials, const Settings& settings) {
    Cases cases;
    for (const SharedTrial& trial : trials) cases.push_back(trial->withOracleAnswer());
    return makeTrials(cases, settings.limits);
}

}  // namespace

Exit runRun(const Settings& settings) {
    const Source solution = onlySolution(settings);
    const CaseSet set = loadChosenCases(settings, {pathInInstallation("cases/examples")});
    if (set.cases.empty()) return finishWithoutCases(set, settings);

    printHeading("Running", solution,
                 "on " + pluralize(set.cases.size(), "case") + settings.withCompiler());
    const bool isPasted = !settings.from.empty();
    const Trials trials = makeTrials(set.cases, settings.limits);
    Judge judge = makeJudge(settings);
    judge.detail = Detail::EveryCase;
    judge.onSlowTotal = warnOfSlowTotal;
    JudgedSolution judged = withExplanation(
        judge.run(solution, isPasted ? withOracleAnswers(trials, settings) : trials), lessonPath());
    if (judged.compileError) {
        print(describeCaseProblems(set, trials, settings.showAllHint()));
        return finishWithCompileError(solution, *judged.compileError, judge.toolchain.compiler(),
                                      settings);
    }
    judged.errors = set.errors;

    print(describeEveryCase(judged));
    const CaseResult* const failure = failureToExplain(judged.results);
    if (failure != nullptr && !failure->blamesCase()) {
        const std::string cases = isPasted ? "" : failure->trial->title();
        print(commandField("debug", debugCommand(settings, *failure,
                                                 {{"CASES", cases}, {"FROM", settings.from}})));
    }
    print();
    print(closingNotes(judged) +
          describeCaseProblems(set, trials, settings.showAllHint(), failure) +
          Page{lastLine(judged)});
    return exitStatusFor(judged.verdict());
}
