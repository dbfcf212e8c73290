#include "commands/commands.h"
#include "process/control.h"
#include "show/explain.h"
#include "show/terminal.h"

Exit exitFor(Verdict verdict) {
    if (verdict == Verdict::AC) return Exit::Success;
    return verdict == Verdict::INVALID ? Exit::Refused : Exit::SolutionAtFault;
}

void prepareCases(CaseSet& set, const Options& options) {
    const GivenLimits limits = options.limits();
    inParallel(set.cases.size(), [&](size_t index) { set.cases[index].prepare(limits); });
    for (const std::string& warning : set.warnings) warn(warning);
    sayDoubts(set.cases);
}

Build secondPassBuild(const Toolchain& toolchain, const Options& options) {
    if (options.isOff("SANITIZE")) return Build::Plain;
    if (toolchain.hasSanitizers()) return Build::Sanitized;
    warn(options.compiler() + " has no working sanitizers, so memory errors may be missed");
    return Build::Plain;
}

std::optional<Programs> buildInto(Judgement& judgement, const Toolchain& toolchain,
                                  Build secondPass) {
    try {
        Programs programs = toolchain.buildBoth(judgement.solution, secondPass);
        judgement.warnings = programs.plain.warnings;
        return programs;
    } catch (const CompileError& error) {
        judgement.compileError = error.what();
        return std::nullopt;
    }
}

Exit explainFailedBuild(const Judgement& judgement, const Options& options) {
    const std::string everything =
        options.commandLine("judge", {{"SHOW_ALL", "1"}, {"SOLUTION", judgement.solution.path}});
    explainCompileError(judgement, options.isOn("SHOW_ALL") ? "" : everything);
    return Exit::SolutionAtFault;
}
