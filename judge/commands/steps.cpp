#include "commands/commands.h"
#include "compile/submission.h"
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

Source readSolution(const std::string& path) {
    const Submission part = submittedPart({path, readText(path)});
    if (!part.markedLines.empty())
        say("Only lines " + part.markedLines + " count, between the markers");
    return part;
}

Build secondPassBuild(const Toolchain& toolchain, const Options& options) {
    if (!options.flag("SANITIZE").value_or(true)) return Build::Plain;
    if (toolchain.hasSanitizers()) return Build::Sanitized;
    warn(options.compiler() + " has no working sanitizers, so the second pass runs without them " +
         "and may miss memory errors");
    return Build::Plain;
}
