// make judge
#include <algorithm>
#include <tuple>

#include "commands/commands.h"
#include "commands/explain.h"
#include "commands/judgement.h"
#include "commands/settings.h"
#include "commands/terminal.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

size_t countAccepted(const Results& results) {
    size_t accepted = 0;
    for (const Result& result : results) accepted += result.failed() ? 0 : 1;
    return accepted;
}

Results runBothPasses(const Programs& programs, const std::vector<Trial>& trials, bool failFast) {
    std::optional<Progress> progress(std::in_place, "each case alone", trials.size());
    const Listener listener = [&](const Result& result) { progress->step(result.failed()); };
    Results results = firstPass(programs, trials, failFast, listener);
    const size_t accepted = countAccepted(results);
    if (accepted == 0) return results;

    progress.emplace(programs.checked.sanitized ? "together, sanitized" : "together, no sanitizers",
                     accepted);
    secondPass(programs, trials, results, failFast, listener);
    return results;
}

void explainFailures(Judgement& run, const Programs& programs, const Options& options) {
    std::vector<size_t> failures;
    for (size_t i = 0; i < run.results.size(); ++i) {
        if (run.results[i].failed()) failures.push_back(i);
    }
    const auto size = [&](size_t i) { return std::tuple(run.trials[i].puzzle->letterCount(), i); };
    std::sort(failures.begin(), failures.end(),
              [&](size_t a, size_t b) { return size(a) < size(b); });

    // The smallest comes last, next to the summary, where the eye lands.
    constexpr size_t explainedInFull = 3;
    if (failures.size() > explainedInFull) say();
    for (size_t rank = failures.size(); rank-- > 0;) {
        const Case& entry = run.set.cases[failures[rank]];
        const Trial& trial = run.trials[failures[rank]];
        Result& result = run.results[failures[rank]];
        if (rank >= explainedInFull) {
            sayFailure(entry, trial.expected, result);
            continue;
        }
        addCrashReport(programs, trial, result);
        say();
        explainFailure(entry, trial.expected, result, run.solution);
        const bool needsOthers = result.stage == Stage::AfterEarlierCases;
        sayField("rerun", {options.judgeCommand(needsOthers ? options.cases() : entry.name)});
    }
    if (!failures.empty()) say();
}

void saySummary(const Judgement& run) {
    const size_t accepted = countAccepted(run.results);
    size_t slowest = 0;
    double peakMb = 0;
    for (size_t i = 0; i < run.results.size(); ++i) {
        if (run.results[i].timeMs > run.results[slowest].timeMs) slowest = i;
        peakMb = std::max(peakMb, run.results[i].memoryMb);
    }
    std::string line =
        std::to_string(accepted) + " of " + counted(run.trials.size(), "case") + " accepted";
    if (const size_t skipped = run.trials.size() - run.results.size()) {
        line += ", " + std::to_string(skipped) + " skipped";
    }
    if (!run.set.refusals.empty()) {
        line += ", " + counted(run.set.refusals.size(), "file") + " refused";
    }
    line += "; slowest " + milliseconds(run.results[slowest].timeMs) + " (" +
            run.set.cases[slowest].name + ")";
    // Cases that crash at once are gone before they can be measured.
    if (peakMb > 0) line += ", peak memory " + withDecimals(peakMb, 1) + " MB";
    say(run.verdict(), line);
}

void judgeInto(Judgement& run, const Options& options) {
    const Settings settings(options);
    const bool failFast = options.flag("FAIL_FAST", false);
    run.solution = readSolution(run.solution.path);
    if (run.set.cases.empty()) return;

    say("Judging " + run.solution.path + " on " + counted(run.set.cases.size(), "case"));
    run.trials = settings.checkedTrials(run.set);
    const Programs programs = settings.build(run.solution);
    run.results = runBothPasses(programs, run.trials, failFast);
    explainFailures(run, programs, options);
}

void refuseToOverwriteInputs(const std::string& report, const Judgement& run) {
    std::vector<fs::path> inputs = run.set.files;
    inputs.emplace_back(run.solution.path);
    for (const fs::path& input : inputs) {
        std::error_code missing;
        if (fs::equivalent(report, input, missing)) {
            throw Refusal("REPORT would overwrite " + input.string() + "; give it another path");
        }
    }
}

}  // namespace

Verdict runJudge(const Options& options) {
    Judgement run;
    run.solution.path = options.solution();
    run.set = loadCases(options.cases());
    const std::string report = options.path("REPORT");
    refuseToOverwriteInputs(report, run);
    try {
        judgeInto(run, options);
    } catch (const CompileError& error) {
        run.compiles = false;
        explainCompileError(error);
    } catch (const Refusal& refusal) {
        run.set.refusals.emplace_back(refusal.what());
    }
    for (const std::string& refusal : run.set.refusals) say(Verdict::INVALID, refusal);
    if (!run.results.empty()) saySummary(run);
    if (!report.empty()) writeText(report, run.reportText());
    return run.verdict();
}
