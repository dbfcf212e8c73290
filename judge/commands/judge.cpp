// judge: both passes, then one failure in detail or, for several solutions, a row for each.
#include <algorithm>

#include "commands/commands.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/refusal.h"

namespace {

Stop stopFor(const Options& options) {
    if (options.isOn("FAIL_FAST")) return Stop::AtFirstFailure;
    return options.text("REPORT").empty() ? Stop::AfterTimeOuts : Stop::Never;
}

void runShowingProgress(const Programs& programs, Cases& cases, Stop stop) {
    std::optional<Progress> progress(std::in_place, "each case alone", cases.size());
    const Listener listener = [&](const Result& result) { progress->step(result); };
    firstPass(programs, cases, stop, listener);
    const size_t accepted = Tally(cases).accepted;
    if (accepted == 0) return;

    const bool sanitized = programs.checked.build == Build::Sanitized;
    progress.emplace(sanitized ? "together, sanitized" : "together, no sanitizers", accepted);
    secondPass(programs, cases, stop, listener);
}

// A failure that needs earlier cases does not show on its own.
NextSteps nextStepsAfter(const Case& failed, const Options& options) {
    const std::string allCases = options.text("CASES");
    NextSteps steps;
    if (failed.result->stage == Stage::AfterEarlierCases) {
        steps.rerun = options.commandLine("judge", {{"CASES", allCases}});
    } else {
        steps.rerun = options.commandLine("judge", {{"CASES", failed.title()}});
        steps.debug = options.commandLine("debug", {{"CASES", failed.title()}});
    }
    if (!options.isOn("SHOW_ALL")) {
        steps.listAll = options.commandLine("judge", {{"CASES", allCases}, {"SHOW_ALL", "1"}});
    }
    return steps;
}

void judgeOne(Judgement& judgement, CaseSet& set, const Options& options) {
    judgement.solution = readSolution(judgement.solution.path);
    sayHeading("Judging", judgement.solution, "on " + counted(set.cases.size(), "case"));
    prepareCases(set, options);
    const Toolchain toolchain(places(), options.compiler());
    const auto programs = buildInto(judgement, toolchain, secondPassBuild(toolchain, options));
    if (!programs) {
        explainFailedBuild(judgement, options);
        return;
    }
    runShowingProgress(*programs, set.cases, stopFor(options));
    Case* const failed = mostTellingFailure(set.cases);
    if (failed != nullptr) addCrashReport(*programs, *failed);
    judgement.cases.swap(set.cases);
    if (failed != nullptr) explainFailures(judgement, *failed, nextStepsAfter(*failed, options));
}

void judgeSeveral(std::vector<Judgement>& judgements, CaseSet& set, const Options& options) {
    say("Judging " + counted(judgements.size(), "solution") + " on " +
        counted(set.cases.size(), "case"));
    prepareCases(set, options);
    const Toolchain toolchain(places(), options.compiler());
    const Build build = secondPassBuild(toolchain, options);
    const AttemptRows rows(judgements);
    for (Judgement& judgement : judgements) {
        try {
            judgement.solution = readSolution(judgement.solution.path);
            if (const auto programs = buildInto(judgement, toolchain, build)) {
                judgement.cases = set.cases;
                firstPass(*programs, judgement.cases, stopFor(options));
                secondPass(*programs, judgement.cases, stopFor(options));
            }
        } catch (const Refusal& refusal) {
            judgement.refusals.emplace_back(refusal.what());
        }
        rows.say(judgement, options.limits());
        for (Case& entry : judgement.cases) entry.puzzle = {};  // or each would keep every word
    }
    for (const Judgement& judgement : judgements) {
        if (exitFor(judgement.verdict()) != Exit::SolutionAtFault) continue;
        return say("To see why: " +
                   options.commandLine("judge", {{"SOLUTION", judgement.solution.path},
                                                 {"CASES", options.text("CASES")}}));
    }
}

void refuseToOverwrite(const std::vector<std::string>& inputs, const Options& options) {
    for (const std::string& input : inputs) {
        std::error_code missing;
        if (fs::equivalent(options.path("REPORT"), input, missing)) {
            throw Refusal(options.spelled("REPORT") + " would overwrite " + input +
                          "; give it another path");
        }
    }
}

}  // namespace

Exit runJudge(const Options& options) {
    CaseSet set = chosenCases(options, usualCaseFolders());
    const std::vector<std::string> paths = solutionPaths(options);
    const bool several = !options.files().empty() && (paths.size() > 1 || paths != options.files());
    refuseToOverwrite(set.files + paths, options);
    std::vector<Judgement> judgements;
    judgements.reserve(paths.size());
    for (const std::string& path : paths) judgements.push_back({{path, ""}, {}, set.refusals});
    try {
        options.refuseBadValues();
        if (!set.cases.empty() && several) judgeSeveral(judgements, set, options);
        if (!set.cases.empty() && !several) judgeOne(judgements[0], set, options);
    } catch (const std::runtime_error& fault) {
        set.refusals.emplace_back(fault.what());
        for (Judgement& judgement : judgements) judgement.refusals.emplace_back(fault.what());
    }
    for (const std::string& refusal : set.refusals) say(Verdict::INVALID, refusal);
    if (!several && !judgements[0].cases.empty()) saySummary(judgements[0], options.limits());

    const std::string report = options.path("REPORT");
    if (!report.empty()) {
        writeText(report, several ? reportText(judgements) : reportText(judgements[0]));
    }
    Exit status = Exit::Success;
    for (const Judgement& judgement : judgements) {
        status = std::max(status, exitFor(judgement.verdict()));
    }
    return status;
}
