// make add
#include <map>

#include "cases/json_writer.h"
#include "cases/paste_reader.h"
#include "cases/store.h"
#include "commands/commands.h"
#include "commands/explain.h"
#include "commands/paste_input.h"
#include "commands/terminal.h"
#include "runner/interrupt.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

// Empty when the words are to name the file.
std::string stemFrom(const std::string& name) {
    if (name.find_first_of("/\\") != std::string::npos || startsWith(name, ".") ||
        printable(name) != name) {
        throw Refusal("NAME must be a plain file name, without a slash or a leading dot; found " +
                      inQuotes(name) + ". CASES chooses the folder");
    }
    return hasJsonExtension(name) ? fs::path(name).stem().string() : name;
}

void refuseWrongAnswer(const Case& entry) {
    if (!entry.expected) return;
    const Exploration found = explore(entry.puzzle);
    if (*entry.expected == found.answer()) return;
    throw Refusal(
        "nothing was saved: for " + inQuotes(entry.puzzle.beginWord) + " to " +
        inQuotes(entry.puzzle.endWord) + " the text gives " + std::to_string(*entry.expected) +
        ", but the oracle's answer is " + std::to_string(found.answer()) + "\n    ladder    " +
        describeLadder(entry.puzzle, found) +
        "\nIf that was your own Output, copy the Expected below it too, or leave both out.");
}

// Two cases that test the same thing have the same identity, whatever their notes say.
std::string identityOf(Case entry) {
    entry.note.clear();
    entry.expected.reset();
    return caseFileText({entry});
}

}  // namespace

Verdict runAdd(const Options& options) {
    const std::string stem = stemFrom(options.text("NAME"));
    const std::string from = options.path("FROM");
    const std::string origin = from.empty() ? "the paste" : from;
    Reading reading = readPaste(from.empty() ? readStandardInput(origin) : readText(from), origin);
    for (const std::string& warning : reading.warnings) warn(warning);
    for (const Case& entry : reading.cases) refuseWrongAnswer(entry);

    std::map<std::string, std::string> names;
    for (const Case& entry : loadCases(options.cases()).cases) {
        names.emplace(identityOf(entry), entry.name);
    }

    catchInterrupts();
    for (Case& entry : reading.cases) {
        throwIfInterrupted();
        const auto [named, isNew] = names.emplace(identityOf(entry), "");
        std::string& name = named->second;
        if (isNew) {
            const std::string source = entry.expected ? "" : ", the oracle's answer";
            const int expected = entry.expected ? *entry.expected : oracleAnswer(entry.puzzle);
            entry.expected = expected;
            name = saveNewCaseFile({entry}, options.folderForNewCases(),
                                   stem.empty() ? fileStem(entry.puzzle) : stem);
            say("Saved " + name + " (" + counted(entry.puzzle.wordList.size(), "word") +
                (fitsLeetCode(entry.puzzle) ? "" : ", beyond LeetCode's limits") + "; expected " +
                std::to_string(expected) + source + "). Judge it with:");
        } else {
            say("The same case is already in " + name + ". Judge it with:");
        }
        say("    " + options.judgeCommand(name));
    }
    return Verdict::AC;
}
