// run: LeetCode's Run button. It judges a few cases and shows all that happened in each.
#include "commands/commands.h"
#include "explain/explain.h"

namespace {

// A pasted Output may be the solution's own, so the oracle has the last word.
Trials withOracleAnswers(const Trials& trials, const Settings& settings) {
    Cases cases;
    for (const SharedTrial& trial : trials) cases.push_back(trial->withOracleAnswer());
    return trialsOf(cases, settings.limits);
}

}  // namespace

Exit runRun(const Settings& settings) {
    const Source solution = onlySolution(settings);
    const CaseSet set = chosenCases(settings, {shippedPath("cases/examples")});
    sayErrors(set.errors);
    if (set.cases.empty()) return Exit::Refused;

    sayHeading("Running", solution,
               "on " + counted(set.cases.size(), "case") + settings.withCompiler());
    const bool isPasted = !settings.from.empty();
    const Trials trials = checkedTrials(set, settings);
    Judge judge = chosenJudge(settings);
    judge.detail = Detail::EveryCase;
    JudgedSolution judged =
        judge.judged(solution, isPasted ? withOracleAnswers(trials, settings) : trials);
    if (judged.compileError)
        return endUncompiled(solution, *judged.compileError, judge.toolchain.compiler(), settings);
    judged.errors = set.errors;

    explainEveryCase(judged);
    if (const CaseResult* failure = failureToExplain(judged.results)) {
        const std::string cases = isPasted ? "" : failure->trial->title();
        say(commandField("debug", debugCommand(settings, *failure,
                                               {{"CASES", cases}, {"FROM", settings.from}})));
    }
    saySummary(judged);
    return exitFor(judged.verdict());
}
