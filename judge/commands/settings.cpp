#include "commands/settings.h"

#include "formats/formats.h"

namespace {

// Only some shells expand the ~ in NAME=~/file.
std::string withHomeExpanded(const std::string& path) {
    const std::string home = environmentVariable("HOME");
    return !home.empty() && startsWith(path, "~/") ? home + path.substr(1) : path;
}

// Each of these throws the rest of a sentence that starts with the option's name.

int numberFrom(const std::string& value, int lowest) {
    const std::optional<int> number = wholeNumber(value);
    if (number && *number >= lowest) return *number;
    throw Refusal("must be a whole number from " + std::to_string(lowest) + " to 2147483647");
}

bool flagFrom(const std::string& value) {
    if (value != "0" && value != "1") throw Refusal("must be 0 or 1");
    return value == "1";
}

std::string fileStemFrom(const std::string& name) {
    if (containsAny(name, {"/", "\\"}) || startsWith(name, ".") || printable(name) != name) {
        throw Refusal("must be a plain file name, without a slash or a leading dot");
    }
    return hasJsonExtension(name) ? fs::path(name).stem().string() : name;
}

void setOption(const std::string& name, const std::string& value, Settings& settings) {
    const std::string path = withHomeExpanded(value);
    if (name == "SOLUTION") settings.solutions.push_back(path);
    if (name == "CASES") settings.cases.push_back(path);
    if (name == "FROM") settings.from = path;
    if (name == "TIME_LIMIT_MS") settings.limits.timeMs = numberFrom(value, 1);
    if (name == "MEMORY_LIMIT_MB") settings.limits.memoryMb = numberFrom(value, 1);
    if (name == "SANITIZE") settings.sanitize = flagFrom(value);
    if (name == "FAIL_FAST") settings.failFast = flagFrom(value);
    if (name == "SHOW_ALL") settings.showAll = flagFrom(value);
    if (name == "REPORT") settings.report = path;
    if (name == "CXX") settings.compiler = value;
    if (name == "DEBUGGER") settings.debugger = path;
    if (name == "NAME") settings.name = fileStemFrom(value);
    if (name == "SEED") settings.seed = numberFrom(value, 0);
    if (name == "ROUNDS") settings.rounds = numberFrom(value, 1);
}

bool savesCases(const std::string& command) { return command == "add" || command == "stress"; }

bool takesSeveral(const std::string& name, const std::string& command) {
    return name == "SOLUTION" || (name == "CASES" && !savesCases(command));
}

void takeOption(const std::string& name, Lines values, Settings& settings) {
    const std::string spelled = settings.spelling.of(name);
    if (!takesSeveral(name, settings.command)) {
        const std::string last = values.back();
        for (const std::string& value : values) {
            if (value == last) continue;
            settings.warnings.push_back(spelled + " is given again, so " + inQuotes(value) +
                                        " is not used");
        }
        values = {last};
    }
    for (const std::string& value : values) {
        if (trimmed(value).empty()) continue;
        if (!isOptionOf(settings.command, name)) {
            settings.warnings.push_back(settings.command + " does not use " + spelled +
                                        "; it is for " + joined(commandsServedBy(name), ", "));
            return;
        }
        try {
            setOption(name, value, settings);
        } catch (const Refusal& rule) {
            settings.refusals.push_back(spelled + " " + rule.what() + "; found " + inQuotes(value));
        }
    }
}

}  // namespace

Settings settingsFrom(const TypedLine& line) {
    Settings settings{line.command, line.spelling, line.files};
    for (const auto& [name, values] : line.options) takeOption(name, values, settings);
    const Spelling& spelling = line.spelling;
    if (!settings.cases.empty() && !settings.from.empty() && line.command != "add") {
        settings.refusals.push_back("give " + spelling.of("CASES") + " or " + spelling.of("FROM") +
                                    ", not both");
    }
    const std::string folder = settings.folderForNewCases();
    if (savesCases(line.command) &&
        (startsWith(folder, shippedMark) || startsWith(folder, foundMark))) {
        settings.refusals.push_back(line.command + " cannot save in " + folder + "; give " +
                                    spelling.of("CASES") + " a folder of your own");
    }
    if (!line.files.empty() && !isOptionOf(line.command, "SOLUTION")) {
        settings.refusals.push_back(line.command + " takes no FILE; did you mean " +
                                    spelling.assignment("FROM", line.files[0]) + "?");
    }
    return settings;
}
