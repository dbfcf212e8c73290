#include <unistd.h>

#include "commands/commands.h"
#include "formats/formats.h"

namespace {

void writeReport(const JudgedSolutions& attempts, const Settings& settings) {
    const bool isList = settings.command == "bench" || listSolutions(settings).isList;
    const std::string text = isList ? formatReport(attempts) : formatReport(attempts[0]);
    if (isStream(settings.report)) return appendText(settings.report, text);
    checkReportPath(settings);         // again, since a run takes time
    const auto held = deferSignals();  // or Ctrl-C could leave a draft behind
    writeText(settings.report, text);
}

Lines wayToNewerCompiler(const Compiler& compiler, const Settings& settings) {
    const std::string older = compiler.partOlderThanLeetCodes();
    if (older.empty()) return {};
    const std::string fact = "LeetCode's " + older + " is newer, and may take this line.";
    // g++ has no sanitizers on Apple silicon.
    if (compiler.isForMac()) return {fact, "Write it another way, or update Xcode."};
    return {fact,
            "To match it, install g++ 14 and add " + settings.spelling.assignment("CXX", "g++-14")};
}

}  // namespace

Exit exitStatusFor(Verdict verdict) {
    if (verdict == Verdict::AC) return Exit::Success;
    return verdict == Verdict::INVALID ? Exit::Error : Exit::SolutionAtFault;
}

void checkReportPath(const Settings& settings) {
    if (settings.report.empty() || isStream(settings.report)) return;
    const fs::path file = resolvedPath(settings.report);
    if (!fs::exists(file)) return;
    if (!fs::is_regular_file(file) || !(fs::is_empty(file) || isReportFile(file))) {
        throw InputError(settings.report + " is not a report, so it is left as it is. " +
                         settings.spelling.of("REPORT") + " names the file to write, as in " +
                         settings.spelling.assignment("REPORT", "report.json"));
    }
    if (access(file.c_str(), W_OK) != 0) throw InputError(settings.report + ": is read-only");
}

Exit finish(const JudgedSolutions& attempts, const Settings& settings) {
    try {
        if (!settings.report.empty()) writeReport(attempts, settings);
    } catch (const std::runtime_error& error) {
        print(Verdict::INVALID, error.what());  // a report of this would replace the earlier one
        return Exit::Error;
    }
    Exit status = Exit::Success;
    for (const JudgedSolution& attempt : attempts) {
        status = std::max(status, exitStatusFor(attempt.verdict()));
    }
    return status;
}

Exit finishWithErrors(const Refusals& errors, const Settings& settings) {
    print(describeRefusals(errors, settings.showAllHint()));
    if (!settings.report.empty()) {
        JudgedSolutions attempts;
        for (const std::string& path : listSolutions(settings).paths) {
            attempts.push_back({{path, ""}});
            attempts.back().errors = errors;
        }
        finish(attempts, settings);
    }
    return Exit::Error;
}

Exit finishWithoutCases(const CaseSet& set, const Settings& settings) {
    for (const std::string& warning : set.warnings) warn(warning);
    return finishWithErrors(set.errors, settings);
}

Exit finishWithCompileError(const Source& solution, const std::string& messages,
                            const Compiler& compiler, const Settings& settings) {
    if (settings.showAll) {
        print(plain(splitLines(messages)));
    } else {
        const CommandLine showAll = nextCommand(
            settings, "judge", {{"SHOW_ALL", "1"}, {"SOLUTION", solution.path}, {"CASES", ""}});
        const Lines summary =
            summarizeCompileError(messages, solution, wayToNewerCompiler(compiler, settings));
        print(plain(summary));
        if (summary.size() > 1) print(commandField("in full", showAll));
    }
    print(Verdict::CE, solution.path + " does not compile");
    return Exit::SolutionAtFault;
}
