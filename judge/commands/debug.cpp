// debug: builds for a debugger, and becomes that debugger.
#include <fcntl.h>

#include "commands/commands.h"
#include "explain/explain.h"
#include "run/session.h"

namespace {

// Tries the case once, so that the debugger need not show a sanitizer's long report.
Lines findingOn(const SharedTrial& trial, const Program& program, const Source& solution) {
    if (!isSanitized(program.build)) return {};
    const Limits limits{trial->limits.timeMs, withSanitizers(trial->limits).memoryMb};
    const CaseResult result = Session(program, withoutLineNames()).lastCall(trial, limits);
    if (result.crashReport.empty()) return {};
    const Lines crash = summarizeCrash(withStackTrace(program, result).crashReport, solution, "");
    return crash.empty() ? Lines{result.cause} : crash;
}

}  // namespace

Exit runDebug(const Settings& settings) {
    const Source solution = onlySolution(settings);
    const CaseSet set = loadChosenCases(settings, {shippedPath("cases/examples/hit-cog.json")});
    if (set.cases.empty()) return finishWithoutCases(set, settings);
    const std::string which =
        set.cases.size() == 1 ? "" : ", the first of " + pluralize(set.cases.size(), "case");
    const Case& entry = set.cases[0];
    printHeading("Debugging", solution, "on " + entry.title() + which + settings.withCompiler());

    const Toolchain toolchain = makeToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/false);
    Program built;
    try {
        built = toolchain.build(solution, sanitizes ? Build::SanitizedDebug : Build::Debug);
    } catch (const CompileError& error) {
        return finishWithCompileError(solution, error.what(), toolchain.compiler(), settings);
    }
    const fs::path& program = built.executable.file;
    const std::string request = formatRequest(entry.puzzle);
    const fs::path input = program.parent_path() / ("case-" + hashText(request));
    writeText(input, request);
    const auto trial = std::make_shared<Trial>(entry);
    printField("expected", {std::to_string(trial->oracle)});
    if (trial->answer() == trial->oracle) printField("ladder", describeLadder(entry.puzzle));
    print(describeCaseProblems({{}, set.warnings + set.errors}, {trial}));

    const Lines finding = findingOn(trial, built, solution);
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
