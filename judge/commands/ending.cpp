#include "commands/ending.h"

#include "commands/chosen_cases.h"
#include "commands/chosen_solutions.h"
#include "commands/next_command.h"
#include "formats/case_files.h"
#include "formats/report.h"
#include "show/failure_screen.h"
#include "show/terminal.h"
#include "show/whole_run.h"
#include "support/refusal.h"
#include "support/text.h"

Exit exitFor(Verdict verdict) {
    if (verdict == Verdict::AC) return Exit::Success;
    return verdict == Verdict::INVALID ? Exit::Refused : Exit::SolutionAtFault;
}

void refuseReportOverInput(const Settings& settings) {
    if (settings.report.empty()) return;
    const Lines caseFiles = caseFilesIn(caseLocations(settings, usualCaseFolders()));
    for (const std::string& input : caseFiles + chosenSolutions(settings).paths) {
        std::error_code missing;
        if (!fs::equivalent(settings.report, input, missing)) continue;
        throw Refusal(settings.spelling.of("REPORT") + " would overwrite " + input +
                      "; give it another path");
    }
}

Exit endWith(const JudgedSolutions& attempts, const Settings& settings) {
    if (!settings.report.empty()) {
        const bool isList = settings.command == "bench" || chosenSolutions(settings).isList;
        writeText(settings.report, isList ? reportText(attempts) : reportText(attempts[0]));
    }
    Exit status = Exit::Success;
    for (const JudgedSolution& attempt : attempts) {
        status = std::max(status, exitFor(attempt.verdict()));
    }
    return status;
}

Exit endRefused(const Lines& refusals, const Settings& settings) {
    if (!settings.report.empty()) {
        JudgedSolutions attempts;
        for (const std::string& path : chosenSolutions(settings).paths) {
            attempts.push_back({{path, ""}});
            attempts.back().refusals = refusals;
        }
        endWith(attempts, settings);
    }
    sayRefusals(refusals);
    return Exit::Refused;
}

Exit endUncompiled(const Source& solution, const std::string& messages, const Settings& settings) {
    if (settings.showAll) {
        say(plain(splitLines(messages)));
    } else {
        const std::string showAll = nextCommand(
            settings, "judge", {{"SHOW_ALL", "1"}, {"SOLUTION", solution.path}, {"CASES", ""}});
        explainCompileError(solution, messages, showAll);
    }
    say(Verdict::CE, solution.path + " does not compile");
    return Exit::SolutionAtFault;
}
