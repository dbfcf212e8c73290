#include <deque>

#include "commands/settings.h"

namespace {

using Pending = std::deque<std::string>;

// The Makefile passes this first, with the folder in which make was typed.
constexpr std::string_view fromMake = "--make-typed-in=";

std::string takeNext(Pending& pending) {
    std::string next = pending.front();
    pending.pop_front();
    return next;
}

Spelling spellingOfMake(const std::string& typedIn) {
    std::error_code missing;
    const bool typedHere = typedIn.empty() || fs::equivalent(typedIn, ".", missing);
    return {typedHere ? "make" : "make -C " + shellQuote(fs::current_path().string()), true};
}

std::string parseValueOf(const Option& option, Pending& pending) {
    const bool isBinary = !pending.empty() && (pending.front() == "0" || pending.front() == "1");
    if (option.isFlag() && !isBinary) return "1";
    if (!pending.empty() && !startsWith(pending.front(), "--")) return takeNext(pending);
    const std::string name = option.longName();
    throw InputError(name + " needs a value, as in " + name + " " + option.value);
}

void parseArgument(Pending& pending, ParsedArguments& line) {
    const std::string argument = takeNext(pending);
    if (argument == "--") {
        while (!pending.empty()) line.files.push_back(takeNext(pending));
    } else if (argument == "--help" || argument == "-h") {
        line.wantsHelp = true;
    } else if (argument == "--version") {
        line.wantsVersion = true;
    } else if (startsWith(argument, "-") || looksLikeAssignment(argument)) {
        if (looksLikeAssignment(argument)) line.spelling.usesAssignments = true;
        const size_t equals = argument.find('=');
        const Option option = findOption(argument.substr(0, equals));
        line.options[option.name].push_back(equals == std::string::npos
                                                ? parseValueOf(option, pending)
                                                : argument.substr(equals + 1));
    } else {
        line.files.push_back(argument);
    }
}

}  // namespace

ParsedArguments parseArguments(const Lines& arguments) {
    Pending pending(arguments.begin(), arguments.end());
    ParsedArguments line{{shellQuote(takeNext(pending))}};
    const bool isFromMake = !pending.empty() && startsWith(pending.front(), fromMake);
    if (isFromMake) line.spelling = spellingOfMake(takeNext(pending).substr(fromMake.size()));
    while (!pending.empty() && contains({"help", "--help", "-h", "--version"}, pending.front())) {
        (takeNext(pending) == "--version" ? line.wantsVersion : line.wantsHelp) = true;
    }
    if (!pending.empty()) line.command = takeNext(pending);
    while (!pending.empty()) parseArgument(pending, line);

    for (const Option& option : allOptions()) {
        if (!option.appliesTo(line.command) || (!isFromMake && option.name != "CXX")) continue;
        line.options.emplace(option.name, Lines{getEnv(option.name.c_str())});
    }
    return line;
}
