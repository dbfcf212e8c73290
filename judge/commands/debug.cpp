// debug: builds for a debugger, and becomes that debugger.
#include <fcntl.h>

#include "commands/commands.h"
#include "run/session.h"

namespace {

// A build, and what it does on the case. The debugger then need not show a sanitizer's long report.
struct Attempt {
    Program program;
    CaseResult result{};
};

Attempt tryBuild(Build build, const Toolchain& toolchain, const Source& solution,
                 const SharedTrial& trial) {
    const Program program = toolchain.build(solution, build);
    if (!isSanitized(build)) return {program};
    const Limits limits{trial->limits.timeMs, withSanitizers(trial->limits).memoryMb};
    const CaseResult result = Session(program, withoutLineNames()).lastCall(trial, limits);
    return {program, result.crash.isReported() ? withStackTrace(program, result) : result};
}

// Checked iterators get in the debugger's way, so they are used only if they find more.
Attempt trySanitizedBuilds(const Toolchain& toolchain, const Source& solution,
                           const SharedTrial& trial) {
    const auto findsBug = [](const Crash& crash) {
        return crash.namesLine() && !crash.isOnlySignal();
    };
    Attempt usual = tryBuild(Build::SanitizedDebug, toolchain, solution, trial);
    if (findsBug(usual.result.crash)) return usual;
    try {
        Attempt strict = tryBuild(Build::CheckedIterators, toolchain, solution, trial);
        if (findsBug(strict.result.crash)) return strict;
    } catch (const CompileError&) {
        return usual;
    }
    return usual;
}

Lines summarizeFinding(const CaseResult& result, const Source& solution) {
    if (!result.crash.isReported()) return {};
    const Lines crash = summarizeCrash(result.crash, solution, "");
    return crash.empty() ? Lines{result.cause} : crash;
}

}  // namespace

Exit runDebug(const Settings& settings) {
    const Source solution = onlySolution(settings);
    const CaseSet set =
        loadChosenCases(settings, {pathInInstallation("cases/examples/hit-cog.json")});
    if (set.cases.empty()) return finishWithoutCases(set, settings);
    const std::string which =
        set.cases.size() == 1 ? "" : ", the first of " + pluralize(set.cases.size(), "case");
    const Case& entry = set.cases[0];
    printHeading("Debugging", solution, "on " + entry.title() + which + settings.withCompiler());

    const Toolchain toolchain = makeToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/false);
    const auto trial = std::make_shared<Trial>(entry);
    Attempt attempt;
    try {
        attempt = sanitizes ? trySanitizedBuilds(toolchain, solution, trial)
                            : tryBuild(Build::Debug, toolchain, solution, trial);
    } catch (const CompileError& error) {
        return finishWithCompileError(solution, error.what(), toolchain.compiler(), settings);
    }
    const Program& built = attempt.program;
    const fs::path& program = built.executable.file;
    const std::string request = formatRequest(entry.puzzle);
    const fs::path input = program.parent_path() / ("case-" + hashText(request));
    writeText(input, request);
    printField("expected", {std::to_string(trial->oracle)});
    if (trial->answer() == trial->oracle) printField("ladder", describeLadder(entry.puzzle));
    print(describeCaseProblems(set, {trial}, settings.showAllHint()));

    const Lines finding = summarizeFinding(attempt.result, solution);
    print(plain(finding));
    std::string sanitizers = "abort_on_error=1";
    if (!finding.empty()) {
        sanitizers += ":log_path='" + (program.parent_path() / "report").string() + "'";
    }

    warnIfSolutionIsOurs(settings);
    // A paste has used up the pipe that it came through.
    if (settings.from == "-") dup2(open("/dev/tty", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    built.executable.folder->keepAfterExec();
    execDebugger({{program, input}, sanitizerSettings(sanitizers), ".", stackMbFor(built.build)},
                 finding.empty() ? FirstStop::LadderLength : FirstStop::Finding, solution,
                 settings.debugger);
}
