// add: saves pasted text as case files.
#include <map>
#include <tuple>

#include "commands/commands.h"
#include "formats/formats.h"

namespace {

// Two cases that test the same thing have the same identity, whatever their notes say.
using Identity = std::tuple<Puzzle, std::optional<int>, std::optional<int>>;

Identity identityOf(const Case& entry) {
    return {entry.puzzle, entry.ownLimits.timeMs, entry.ownLimits.memoryMb};
}

NewCaseFile fileFor(const Trial& trial, size_t number, const Settings& settings) {
    const Puzzle& puzzle = trial.puzzle;
    if (trial.answer() != trial.oracle) {
        const std::string advice =
            trial.isAnswerFromOutput
                ? "If that was your own Output, copy the Expected below it too, or leave both out"
                : adviceOnWrongCase(trial);
        throw InputError("nothing was saved: for case " + std::to_string(number) + ", " +
                         quote(puzzle.beginWord) + " to " + quote(puzzle.endWord) +
                         ", the text gives " + std::to_string(trial.answer()) +
                         ", but the oracle's answer is " + std::to_string(trial.oracle) +
                         "\n    ladder    " + join(describeLadder(puzzle), " ") + "\n" + advice +
                         ".");
    }
    return {settings.name.empty() ? fileStem(puzzle) : settings.name,
            formatCaseFile({trial.withOracleAnswer()})};
}

// A long batch gets a line for each case.
void printSaved(const std::string& where, const Trial& trial, size_t batchSize) {
    constexpr size_t mostInFull = 4;
    constexpr size_t mostRowsOfWords = 4;
    const std::string size = fitsLeetCode(trial.puzzle) ? "" : ", beyond LeetCode's limits";
    if (batchSize <= mostInFull)
        return print(plain({where + size}) +
                     field("input", describeInput(trial.puzzle, mostRowsOfWords)) +
                     describeExpected(trial));
    print(where + ": " + summarizeInput(trial.puzzle) + " = " + std::to_string(trial.oracle) +
          size);
}

}  // namespace

Exit runAdd(const Settings& settings) {
    const CaseSet pasted = readPastedCases(settings);
    if (!pasted.errors.empty()) {
        const Exit status = finishWithErrors(pasted.errors, settings);
        print("Nothing was saved.");
        return status;
    }
    const Trials trials = makeTrials(pasted.cases, {});
    std::vector<NewCaseFile> files;  // all of them, before any is saved
    for (size_t i = 0; i < trials.size(); ++i)
        files.push_back(fileFor(*trials[i], i + 1, settings));

    std::map<Identity, std::string> names;
    for (const Case& entry : loadCaseFiles(settings, defaultCaseFolders()).cases) {
        names.emplace(identityOf(entry), entry.title());
    }

    NewCaseFiles folder(settings.folderForNewCases());
    for (size_t i = 0; i < trials.size(); ++i) {
        const auto held = deferSignals();  // or Ctrl-C could leave a draft behind
        std::string& name = names[identityOf(*trials[i])];
        const bool isNew = name.empty();
        if (isNew) name = folder.save(files[i]);
        printSaved((isNew ? "Saved " : "The same case is already in ") + name, *trials[i],
                   trials.size());
    }
    for (const std::string& warning : pasted.warnings) warn(warning);
    print(describeUnanswered(
        filter(trials, [](const SharedTrial& trial) { return !trial->unusedNumbers.empty(); })));

    std::map<std::string, std::string> toJudge{{"SOLUTION", yourFile}};
    if (trials.size() == 1) toJudge["CASES"] = names[identityOf(*trials[0])];
    print(std::string("To judge your file on ") + (trials.size() == 1 ? "it:" : "them:"));
    print(commandField("", nextCommand(settings, "judge", toJudge)));
    return Exit::Success;
}
