// run: LeetCode's Run button. It judges a few cases and shows all that happened in each.
#include "commands/commands.h"
#include "show/explain.h"
#include "show/terminal.h"

Exit runRun(const Options& options) {
    options.refuseBadValues();
    Judgement judgement{onlySolution(options)};
    CaseSet set = chosenCases(options, {shippedPath("cases/examples")});
    for (const std::string& refusal : set.refusals) say(Verdict::INVALID, refusal);
    if (set.cases.empty()) return Exit::Refused;

    sayHeading("Running", judgement.solution, "on " + counted(set.cases.size(), "case"));
    prepareCases(set, options);
    const bool isPasted = !options.text("FROM").empty();
    for (Case& entry : set.cases) {
        if (isPasted) entry.expected = entry.oracle;  // a pasted Output may be the solution's own
    }
    const Toolchain toolchain(places(), options.compiler());
    const auto programs = buildInto(judgement, toolchain, secondPassBuild(toolchain, options));
    if (!programs) return explainFailedBuild(judgement, options);
    firstPass(*programs, set.cases, Stop::AfterTimeOuts);
    secondPass(*programs, set.cases, Stop::AfterTimeOuts);
    for (Case& entry : set.cases) {
        if (entry.failed()) addCrashReport(*programs, entry);
    }
    judgement.cases = std::move(set.cases);
    judgement.refusals = set.refusals;

    const Case* const failed = mostTellingFailure(judgement.cases);
    explainEveryCase(judgement);
    if (failed != nullptr) {
        const std::string cases = isPasted ? "" : failed->title();
        sayField("debug", {options.commandLine(
                              "debug", {{"CASES", cases}, {"FROM", options.text("FROM")}})});
    }
    saySummary(judgement, options.limits());
    return exitFor(judgement.verdict());
}
