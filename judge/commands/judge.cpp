// judge: both passes, then the failures and the summary.
#include <algorithm>

#include "commands/commands.h"
#include "compile/submission.h"
#include "formats/messages.h"
#include "run/passes.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

constexpr size_t explainedInFull = 3;

void runBothPasses(const Programs& programs, Cases& cases, Stop stop) {
    std::optional<Progress> progress(std::in_place, "each case alone", cases.size());
    const Listener listener = [&](const Result& result) { progress->step(result); };
    firstPass(programs, cases, stop, listener);
    const size_t accepted = Tally(cases).accepted;
    if (accepted == 0) return;

    const bool sanitized = programs.checked.build == Build::Sanitized;
    progress.emplace(sanitized ? "together, sanitized" : "together, no sanitizers", accepted);
    secondPass(programs, cases, stop, listener);
}

std::vector<Case*> failuresBySize(Cases& cases) {
    std::vector<Case*> failures;
    for (Case& entry : cases) {
        if (entry.failed()) failures.push_back(&entry);
    }
    std::stable_sort(failures.begin(), failures.end(), [](const Case* a, const Case* b) {
        return a->puzzle.letterCount() < b->puzzle.letterCount();
    });
    return failures;
}

// The smallest comes last, next to the summary, where the eye lands.
void explainFailures(const std::vector<Case*>& failures, const Source& solution,
                     const Options& options) {
    if (failures.size() > explainedInFull) say();
    for (size_t rank = failures.size(); rank-- > 0;) {
        const Case& entry = *failures[rank];
        if (rank >= explainedInFull) {
            sayFailure(entry);
            continue;
        }
        say();
        explainFailure(entry, solution);
        const bool needsOthers = entry.result->stage == Stage::AfterEarlierCases;
        sayField("rerun", {options.judgeCommand(needsOthers ? options.cases() : entry.name)});
    }
    if (!failures.empty()) say();
}

void judgeInto(Judgement& judgement, CaseSet& set, const Options& options) {
    options.limits();  // a bad value is refused before any work
    options.flag("SANITIZE");
    const Stop stop =
        options.flag("FAIL_FAST").value_or(false) ? Stop::AtFirstFailure : Stop::Never;
    const Source solution = readSolution(judgement.solution);
    if (set.cases.empty()) return;

    say("Judging " + solution.path + " on " + counted(set.cases.size(), "case"));
    prepareCases(set, options);
    const Toolchain toolchain({"judge/driver", "build/cache"}, options.compiler());
    const Programs programs = toolchain.buildBoth(solution, secondPassBuild(toolchain, options));
    runBothPasses(programs, set.cases, stop);
    judgement.cases = std::move(set.cases);
    const std::vector<Case*> failures = failuresBySize(judgement.cases);
    for (size_t rank = 0; rank < std::min(explainedInFull, failures.size()); ++rank) {
        addCrashReport(programs, *failures[rank]);
    }
    explainFailures(failures, solution, options);
    if (failures.empty()) return;
    for (const std::string& line : summarizeWarnings(programs.plain.warnings, solution)) say(line);
}

void refuseToOverwrite(const std::string& report, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        std::error_code missing;
        if (fs::equivalent(report, input, missing)) {
            throw Refusal("REPORT would overwrite " + input + "; give it another path");
        }
    }
}

}  // namespace

Exit runJudge(const Options& options) {
    CaseSet set = loadCases(options.cases());
    Judgement judgement{options.solution(), {}, set.refusals};
    const std::string report = options.path("REPORT");
    refuseToOverwrite(report, set.files + Arguments{judgement.solution});
    try {
        judgeInto(judgement, set, options);
    } catch (const CompileError& error) {
        judgement.compileError = error.what();
        explainCompileError(error.what(),
                            submittedPart({judgement.solution, readText(judgement.solution)}));
    } catch (const std::runtime_error& refusal) {
        judgement.refusals.emplace_back(refusal.what());
    }
    for (const std::string& refusal : judgement.refusals) say(Verdict::INVALID, refusal);
    if (!judgement.cases.empty()) saySummary(judgement);
    if (!report.empty()) writeText(report, reportText(judgement));
    return exitFor(judgement.verdict());
}
