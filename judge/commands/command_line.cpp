#include "commands/command_line.h"

#include "commands/commands.h"

namespace {

constexpr const char* version = "word-ladder 1.1.0";

void sayHelp() {
    say("usage: word-ladder COMMAND [FILE...] [OPTION...]\n\n"
        "Tests C++ solutions of LeetCode 127, Word Ladder.\n");
    for (const Command& command : allCommands) sayField(command.name, {std::string(command.help)});
    say("\nword-ladder COMMAND --help lists its options, and --version gives the version.");
}

void sayHelp(const Command& command) {
    constexpr size_t usageWidth = 24;
    const std::string name(command.name);
    say(replaced("usage: word-ladder " + name + " " + std::string(command.files) + " [OPTION...]",
                 "  ", " "));
    say("\n" + std::string(command.help) + ".\n");
    for (const Option& option : allOptions()) {
        const std::string usage =
            option.longName() + " " + (option.isFlag() ? "[" + option.value + "]" : option.value);
        for (const Option::Meaning& meaning : option.meanings) {
            if (holds(splitWords(meaning.commands), name))
                say("  " + padded(usage, usageWidth) + std::string(meaning.help));
        }
    }
    say("\nAn option can also be written as NAME=value, as in CASES=my-cases.");
}

Exit runChecked(const Command& command, const Settings& settings) {
    for (const std::string& warning : settings.warnings + chosenSolutions(settings).warnings) {
        warn(warning);
    }
    checkReportPath(settings);
    if (!settings.errors.empty()) return endRefused(settings.errors, settings);
    try {
        const Exit status = command.run(settings);
        warnIfSolutionIsOurs(settings);
        return status;
    } catch (const std::runtime_error& fault) {
        return endRefused({fault.what()}, settings);
    }
}

Exit runLine(const TypedLine& line) {
    if (line.wantsVersion) {
        say(version);
        return Exit::Success;
    }
    for (const Command& command : allCommands) {
        if (command.name != line.command) continue;
        if (!line.wantsHelp) return runChecked(command, settingsFrom(line));
        sayHelp(command);
        return Exit::Success;
    }
    if (!line.command.empty()) say(Verdict::INVALID, inQuotes(line.command) + " is not a command");
    sayHelp();
    return line.wantsHelp && line.command.empty() ? Exit::Success : Exit::Refused;
}

}  // namespace

int runCommandLine(int count, const char* const* arguments) {
    watchSignals([] { say("\nInterrupted."); });
    Exit status = Exit::Refused;
    try {
        status = runLine(takenApart({arguments, arguments + count}));
    } catch (const InputError& error) {
        say(Verdict::INVALID, error.what());
    } catch (const MachineError& error) {
        say(Verdict::INVALID, error.what());
    } catch (const std::exception& error) {
        say(std::string("The judge failed: ") + error.what());
    }
    return static_cast<int>(status);
}
