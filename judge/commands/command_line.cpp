#include "commands/command_line.h"

#include "commands/commands.h"

namespace {

constexpr const char* version = "word-ladder 2.3.0";

void printHelp() {
    print(
        "usage: word-ladder COMMAND [FILE...] [OPTION...]\n\n"
        "Tests C++ solutions of LeetCode 127, Word Ladder.\n");
    for (const Command& command : allCommands) {
        printField(command.name, {std::string(command.help)});
    }
    print("\nword-ladder COMMAND --help lists its options, and --version gives the version.");
}

void printHelp(const Command& command) {
    constexpr size_t usageWidth = 24;
    const std::string name(command.name);
    print(
        replaceAll("usage: word-ladder " + name + " " + std::string(command.files) + " [OPTION...]",
                   "  ", " "));
    print("\n" + std::string(command.help) + ".\n");
    for (const Option& option : allOptions()) {
        const std::string usage =
            option.longName() + " " + (option.isFlag() ? "[" + option.value + "]" : option.value);
        for (const Option::Meaning& meaning : option.meanings) {
            if (contains(splitWords(meaning.commands), name)) {
                print("  " + pad(usage, usageWidth) + std::string(meaning.help));
            }
        }
    }
    print("\nAn option can also be written as NAME=value, as in CASES=my-cases.");
}

Exit runCommand(const Command& command, const Settings& settings) {
    if (isStandardOutput(settings.report)) printToStandardError();
    for (const std::string& warning : settings.warnings + warningsOfOtherAttempts(settings)) {
        warn(warning);
    }
    checkReportPath(settings);
    if (!settings.errors.empty()) return finishWithErrors(settings.errors, settings);
    offerClassIfMissing(settings);
    try {
        const Exit status = command.run(settings);
        warnIfSolutionIsOurs(settings);
        return status;
    } catch (const std::runtime_error& fault) {
        return finishWithErrors({{fault.what()}}, settings);
    } catch (const std::bad_alloc&) {
        return finishWithErrors({{"the machine ran out of memory"}}, settings);
    }
}

Exit runLine(const ParsedArguments& line) {
    if (line.wantsVersion) {
        print(version);
        return Exit::Success;
    }
    for (const Command& command : allCommands) {
        if (command.name != line.command) continue;
        if (!line.wantsHelp) return runCommand(command, makeSettings(line));
        printHelp(command);
        return Exit::Success;
    }
    if (!line.command.empty()) print(Verdict::INVALID, quote(line.command) + " is not a command");
    printHelp();
    return line.wantsHelp && line.command.empty() ? Exit::Success : Exit::Error;
}

}  // namespace

int runCommandLine(int count, const char* const* arguments) {
    watchSignals([] { print("\nInterrupted."); });
    Exit status = Exit::Error;
    try {
        status = runLine(parseArguments({arguments, arguments + count}));
    } catch (const std::exception& error) {
        printToStandardError();  // a report may have been asked for
        const bool isForeseen = dynamic_cast<const std::runtime_error*>(&error) != nullptr;
        print(Verdict::INVALID,
              (isForeseen ? "" : "the judge failed: ") + std::string(error.what()));
    }
    return static_cast<int>(status);
}
