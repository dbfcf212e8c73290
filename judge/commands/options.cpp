#include "commands/settings.h"

std::string Option::longName() const { return "--" + replaced(lowercase(name), "_", "-"); }

bool Option::serves(const std::string& command) const {
    return contains(" " + std::string(commands) + " ", " " + command + " ");
}

Option optionNamed(std::string_view name) {
    for (const Option& option : allOptions) {
        if (name == option.name || name == option.longName()) return option;
    }
    throw Refusal(std::string(name) + " is not an option; see --help");
}

Lines commandsServedBy(const std::string& name) {
    Lines commands;
    for (const Option& option : allOptions) {
        if (option.name == name) append(commands, splitWords(option.commands));
    }
    return commands;
}

bool isOptionOf(const std::string& command, const std::string& name) {
    return holds(commandsServedBy(name), command);
}

bool looksLikeAssignment(const std::string& argument) {
    const size_t end = argument.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return end != 0 && end != std::string::npos && argument[end] == '=';
}

std::string Spelling::of(const std::string& name) const {
    return usesAssignments ? name : optionNamed(name).longName();
}

std::string Spelling::assignment(const std::string& name, const std::string& value) const {
    if (usesAssignments) return name + "=" + shellWord(value);
    if (name == "SOLUTION") {
        const bool isMisread = startsWith(value, "-") || looksLikeAssignment(value);
        return shellWord(isMisread ? "./" + value : value);
    }
    if (optionNamed(name).isFlag() && value == "1") return of(name);
    return of(name) + " " + shellWord(value);
}
