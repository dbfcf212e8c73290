// add: saves pasted text as case files.
#include <map>
#include <tuple>

#include "commands/commands.h"
#include "explain/explain.h"
#include "formats/formats.h"

namespace {

// Two cases that test the same thing have the same identity, whatever their notes say.
using Identity = std::tuple<Puzzle, std::optional<int>, std::optional<int>>;

Identity identityOf(const Case& entry) {
    return {entry.puzzle, entry.ownLimits.timeMs, entry.ownLimits.memoryMb};
}

NewCaseFile fileFor(const Trial& trial, const Settings& settings) {
    const Puzzle& puzzle = trial.puzzle;
    if (trial.answer() != trial.oracle) {
        throw InputError(
            "nothing was saved: for " + quote(puzzle.beginWord) + " to " + quote(puzzle.endWord) +
            " the text gives " + std::to_string(trial.answer()) + ", but the oracle's answer is " +
            std::to_string(trial.oracle) + "\n    ladder    " + join(describeLadder(puzzle), " ") +
            "\nIf that was your own Output, copy the Expected below it too, or leave both out.");
    }
    return {settings.name.empty() ? fileStem(puzzle) : settings.name,
            formatCaseFile({trial.withOracleAnswer()})};
}

std::string describeSaved(const Trial& trial) {
    return pluralize(trial.puzzle.wordList.size(), "word") +
           (fitsLeetCode(trial.puzzle) ? "" : ", beyond LeetCode's limits") + "; expected " +
           std::to_string(trial.oracle) + (trial.expected ? "" : ", the oracle's answer");
}

}  // namespace

Exit runAdd(const Settings& settings) {
    const Trials trials = makeTrials(readPastedCases(settings).cases, {});
    std::vector<NewCaseFile> files;  // all of them, before any is saved
    for (const SharedTrial& trial : trials) files.push_back(fileFor(*trial, settings));

    std::map<Identity, std::string> names;
    const Lines known = settings.cases.empty() ? defaultCaseFolders() : settings.cases;
    for (const Case& entry : loadCases(known).cases) names.emplace(identityOf(entry), entry.name);

    NewCaseFiles folder(settings.folderForNewCases());
    for (size_t i = 0; i < trials.size(); ++i) {
        const auto held = deferSignals();  // or Ctrl-C could leave a draft behind
        std::string& name = names[identityOf(*trials[i])];
        if (name.empty()) {
            name = folder.save(files[i]);
            print("Saved " + name + " (" + describeSaved(*trials[i]) +
                  "). To judge your file on it:");
        } else {
            print("The same case is already in " + name + ". To judge your file on it:");
        }
        print(commandField(
            "", nextCommand(settings, "judge", {{"SOLUTION", yourFile}, {"CASES", name}})));
    }
    return Exit::Success;
}
