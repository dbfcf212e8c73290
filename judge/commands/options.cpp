#include "commands/options.h"

#include <algorithm>

#include "support/files.h"
#include "support/refusal.h"

namespace {

// The Makefile passes this first, with the folder in which make was typed.
constexpr std::string_view fromMake = "--make-typed-in=";

const Option* optionNamed(const std::string& name) {
    for (const Option& option : allOptions) {
        if (name == option.name || name == option.longName()) return &option;
    }
    return nullptr;
}

bool looksLikeAssignment(const std::string& argument) {
    const size_t end = argument.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return end != 0 && end != std::string::npos && argument[end] == '=';
}

// Only some shells expand the ~ in NAME=~/file.
std::string withHomeExpanded(const std::string& path) {
    const std::string home = environmentVariable("HOME");
    return !home.empty() && startsWith(path, "~/") ? home + path.substr(1) : path;
}

}  // namespace

std::string Option::longName() const { return "--" + replaced(lowercase(name), "_", "-"); }

bool Option::serves(const std::string& command) const {
    return contains(" " + std::string(commands) + " ", " " + command + " ");
}

Options::Options(const std::vector<std::string>& arguments) : program_(shellWord(arguments[0])) {
    auto argument = arguments.begin() + 1;
    std::optional<std::string> typedIn;
    if (argument != arguments.end() && startsWith(*argument, fromMake)) {
        typedIn = argument++->substr(fromMake.size());
    }
    if (argument != arguments.end()) command_ = *argument++;
    if (typedIn) takeVariablesOfMake(*typedIn);

    for (; argument != arguments.end(); ++argument) {
        if (*argument == "--") {
            files_.insert(files_.end(), argument + 1, arguments.end());
            break;
        }
        if (*argument == "--help" || *argument == "-h") {
            wantsHelp_ = true;
        } else if (startsWith(*argument, "-")) {
            takeLongOption(argument, arguments.end());
        } else if (looksLikeAssignment(*argument)) {
            const std::string name = argument->substr(0, argument->find('='));
            const Option* const option = optionNamed(name);
            if (option == nullptr) throw Refusal(name + " is not an option; see --help");
            usesAssignments_ = true;
            take(*option, argument->substr(name.size() + 1));
        } else {
            files_.push_back(*argument);
        }
    }
}

void Options::takeLongOption(Argument& argument, Argument end) {
    const std::string name = argument->substr(0, argument->find('='));
    const Option* const option = optionNamed(name);
    if (option == nullptr) throw Refusal(name + " is not an option; see --help");
    if (name != *argument) return take(*option, argument->substr(name.size() + 1));

    const auto next = argument + 1;
    if (option->isFlag() && (next == end || (*next != "0" && *next != "1"))) {
        return take(*option, "1");
    }
    if (next == end || startsWith(*next, "--")) {
        throw Refusal(name + " needs a value, as in " + name + " " + std::string(option->value));
    }
    take(*option, *++argument);
}

void Options::take(const Option& option, const std::string& value) {
    const std::string name(option.name);
    if (option.serves(command_)) {
        values_[name] = value;
    } else if (!trimmed(value).empty()) {
        remarks_.push_back(command_ + " does not use " + spelled(name) + "; it is for " +
                           joined(splitWords(option.commands), ", "));
    }
}

// Those that were not typed, but come from the shell or a parent make, get no remark.
void Options::takeVariablesOfMake(const std::string& typedIn) {
    std::error_code missing;
    const bool typedHere = typedIn.empty() || fs::equivalent(typedIn, ".", missing);
    program_ = typedHere ? "make" : "make -C " + shellWord(fs::current_path().string());
    usesAssignments_ = true;
    for (const Option& option : allOptions) {
        if (option.serves(command_)) {
            take(option, environmentVariable(std::string(option.name).c_str()));
        }
    }
}

std::string Options::text(const std::string& name, const std::string& fallback) const {
    const auto value = values_.find(name);
    return value == values_.end() || trimmed(value->second).empty() ? fallback : value->second;
}

std::string Options::path(const std::string& name, const std::string& fallback) const {
    return withHomeExpanded(text(name, fallback));
}

std::optional<int> Options::number(const std::string& name, int lowest) const {
    if (text(name).empty()) return std::nullopt;
    const std::optional<int> value = wholeNumber(text(name));
    if (value && *value >= lowest) return value;
    throw Refusal(spelled(name) + " must be a whole number from " + std::to_string(lowest) +
                  " to 2147483647; found " + inQuotes(text(name)));
}

std::string Options::flag(const std::string& name) const {
    std::string value = text(name);
    if (value.empty() || value == "0" || value == "1") return value;
    throw Refusal(spelled(name) + " must be 0 or 1; found " + inQuotes(value));
}

void Options::refuseBadValues() const {
    limits();
    for (const Option& option : allOptions) {
        if (option.isFlag()) flag(std::string(option.name));
    }
}

std::vector<std::string> Options::files() const {
    return text("SOLUTION").empty() ? files_ : files_ + Lines{path("SOLUTION")};
}

std::string Options::spelled(const std::string& name) const {
    return usesAssignments_ ? name : optionNamed(name)->longName();
}

std::string Options::assignment(const std::string& name, const std::string& value) const {
    if (usesAssignments_) return name + "=" + shellWord(value);
    if (name == "SOLUTION") {
        const bool isMisread = startsWith(value, "-") || looksLikeAssignment(value);
        return shellWord(isMisread ? "./" + value : value);
    }
    if (optionNamed(name)->isFlag() && value == "1") return spelled(name);
    return spelled(name) + " " + shellWord(value);
}

std::string Options::commandLine(const std::string& command, Values values) const {
    if (files().size() == 1) values.emplace("SOLUTION", files()[0]);
    for (const std::string name : {"TIME_LIMIT_MS", "MEMORY_LIMIT_MB", "SANITIZE", "CXX"}) {
        values.emplace(name, text(name));
    }
    std::string line = program_ + " " + command;
    for (const Option& option : allOptions) {
        const std::string name(option.name);
        if (option.serves(command) && !values[name].empty()) {
            line += " " + assignment(name, values[name]);
        }
    }
    return line;
}
