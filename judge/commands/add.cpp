// add: saves pasted text as case files.
#include <map>
#include <tuple>

#include "commands/commands.h"
#include "formats/formats.h"
#include "process/control.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

// Empty when the words are to name the file.
std::string stemFrom(const Options& options) {
    const std::string name = options.text("NAME");
    if (name.find_first_of("/\\") != std::string::npos || startsWith(name, ".") ||
        printable(name) != name) {
        throw Refusal(options.spelled("NAME") +
                      " must be a plain file name, without a slash or a leading dot; found " +
                      inQuotes(name) + ". " + options.spelled("CASES") + " chooses the folder");
    }
    return hasJsonExtension(name) ? fs::path(name).stem().string() : name;
}

void refuseWrongAnswer(const Case& entry) {
    if (entry.answer() == entry.oracle) return;
    throw Refusal(
        "nothing was saved: for " + inQuotes(entry.puzzle.beginWord) + " to " +
        inQuotes(entry.puzzle.endWord) + " the text gives " + std::to_string(entry.answer()) +
        ", but the oracle's answer is " + std::to_string(entry.oracle) + "\n    ladder    " +
        describeLadder(entry.puzzle, explore(entry.puzzle)) +
        "\nIf that was your own Output, copy the Expected below it too, or leave both out.");
}

Case withOracleAnswer(Case entry) {
    entry.expected = entry.oracle;
    return entry;
}

// Two cases that test the same thing have the same identity, whatever their notes say.
using Identity = std::tuple<Puzzle, std::optional<int>, std::optional<int>>;

Identity identityOf(const Case& entry) {
    return {entry.puzzle, entry.ownLimits.timeMs, entry.ownLimits.memoryMb};
}

}  // namespace

Exit runAdd(const Options& options) {
    const std::string stem = stemFrom(options);
    CaseSet reading = pastedCases(options);
    for (const std::string& warning : reading.warnings) warn(warning);
    for (Case& entry : reading.cases) {
        entry.prepare({});
        refuseWrongAnswer(entry);
        // This refuses a case that would be too large, before any is saved.
        caseFileText({withOracleAnswer(entry)});
    }

    const std::string folder = options.path("CASES");
    std::map<Identity, std::string> names;
    for (const Case& entry : loadCases(folder.empty() ? usualCaseFolders() : Lines{folder}).cases) {
        names.emplace(identityOf(entry), entry.name);
    }

    NewCaseFiles files(options.folderForNewCases());
    catchInterrupts();
    for (const Case& entry : reading.cases) {
        throwIfInterrupted();
        const auto [named, isNew] = names.emplace(identityOf(entry), "");
        std::string& name = named->second;
        if (isNew) {
            const std::string source = entry.expected ? "" : ", the oracle's answer";
            name =
                files.save({withOracleAnswer(entry)}, stem.empty() ? fileStem(entry.puzzle) : stem);
            say("Saved " + name + " (" + counted(entry.puzzle.wordList.size(), "word") +
                (fitsLeetCode(entry.puzzle) ? "" : ", beyond LeetCode's limits") + "; expected " +
                std::to_string(entry.oracle) + source + "). Judge it with:");
        } else {
            say("The same case is already in " + name + ". Judge it with:");
        }
        say("    " + options.commandLine("judge", {{"CASES", name}}));
    }
    return Exit::Success;
}
