// From the arguments to an exit status: help, the version or a command.
#include "commands/commands.h"
#include "process/control.h"
#include "show/terminal.h"
#include "support/refusal.h"

namespace {

constexpr const char* version = "word-ladder 1.0.0";

void sayHelp() {
    say("usage: word-ladder COMMAND [FILE...] [OPTION...]\n\n"
        "Tests C++ solutions of LeetCode 127, Word Ladder.\n");
    for (const Command& command : allCommands) sayField(command.name, {std::string(command.help)});
    say("\nword-ladder COMMAND --help lists its options, and --version gives the version.");
}

void sayHelp(const Command& command) {
    const std::string name(command.name);
    say(replaced("usage: word-ladder " + name + " " + std::string(command.files) + " [OPTION...]",
                 "  ", " "));
    say("\n" + std::string(command.help) + ".\n");
    for (const Option& option : allOptions) {
        if (!option.serves(name)) continue;
        const std::string value(option.value);
        const std::string usage =
            option.longName() + " " + (option.isFlag() ? "[" + value + "]" : value);
        say("  " + padded(usage, 24) + std::string(option.help));
    }
    say("\nAn option can also be written as NAME=value, as in CASES=my-cases.");
}

Exit runCommand(const Options& options) {
    for (const Command& command : allCommands) {
        if (command.name != options.command()) continue;
        if (options.wantsHelp()) {
            sayHelp(command);
            return Exit::Success;
        }
        if (command.files.empty() && !options.files().empty()) {
            throw Refusal(options.command() + " takes no FILE; did you mean " +
                          options.assignment("FROM", options.files()[0]) + "?");
        }
        for (const std::string& remark : options.remarks()) warn(remark);
        return command.run(options);
    }
    if (options.command() == "--version") {
        say(version);
    } else if (options.command() == "--help" || options.command() == "-h" ||
               options.command() == "help") {
        sayHelp();
    } else {
        if (!options.command().empty()) {
            say(Verdict::INVALID, inQuotes(options.command()) + " is not a command");
        }
        sayHelp();
        return Exit::Refused;
    }
    return Exit::Success;
}

}  // namespace

int runCommandLine(int count, const char* const* arguments) {
    Exit status = Exit::Refused;
    try {
        status = runCommand(Options({arguments, arguments + count}));
    } catch (const Interrupted&) {
        say("Interrupted.");
    } catch (const Refusal& refusal) {
        say(Verdict::INVALID, refusal.what());
    } catch (const std::exception& error) {
        say(std::string("The judge failed: ") + error.what());
    }
    dieIfInterrupted();
    return static_cast<int>(status);
}
