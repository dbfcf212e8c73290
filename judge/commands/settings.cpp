#include "commands/settings.h"

namespace {

// Only some shells expand the ~ in NAME=~/file.
std::string withHomeExpanded(const std::string& path) {
    const std::string home = getEnv("HOME");
    return !home.empty() && startsWith(path, "~/") ? home + path.substr(1) : path;
}

bool savesCases(const std::string& command) { return command == "add" || command == "stress"; }

bool takesSeveral(const std::string& name, const std::string& command) {
    return name == "SOLUTION" || (name == "CASES" && !savesCases(command));
}

void applyOption(const std::string& name, Lines values, Settings& settings) {
    const Option option = findOption(name);
    const std::string spelled = settings.spelling.of(name);
    if (!takesSeveral(name, settings.command)) {
        const std::string last = values.back();
        for (const std::string& value : values) {
            if (value == last) continue;
            settings.warnings.push_back(spelled + " is given again, so " + quote(value) +
                                        " is not used");
        }
        values = {last};
    }
    for (const std::string& value : values) {
        if (trim(value).empty()) continue;
        if (!option.appliesTo(settings.command)) {
            settings.warnings.push_back(settings.command + " does not use " + spelled +
                                        "; it is for " + join(option.commands(), ", "));
            return;
        }
        try {
            const std::string expanded = withHomeExpanded(value);
            option.store(settings, expanded);
            settings.given[name].push_back(expanded);
        } catch (const InputError& rule) {
            settings.errors.push_back({spelled + " " + rule.what() + "; found " + quote(value)});
        }
    }
}

// As in "run a.cpp hit cog": it names nothing, and has none of the marks of a path.
bool looksLikeWords(const std::string& given) {
    std::error_code missing;
    return !containsAny(given, {".", "/", "#", shippedMark, foundMark}) &&
           !fs::exists(given, missing);
}

void refuseWordsAsPaths(Settings& settings) {
    Lines paths = settings.solutions + settings.cases;
    if (!settings.from.empty() && settings.from != "-") paths.push_back(settings.from);
    const Lines words = filter(paths, looksLikeWords);
    if (words.empty()) return;
    settings.errors.push_back({quote(words[0]) + " is not a file. To type or paste a case, give " +
                               settings.spelling.assignment("FROM", "-")});
}

}  // namespace

Settings makeSettings(const ParsedArguments& line) {
    Settings settings{line.command, line.spelling, line.files};
    for (const auto& [name, values] : line.options) applyOption(name, values, settings);
    const Spelling& spelling = line.spelling;
    if (!settings.cases.empty() && !settings.from.empty() && line.command != "add") {
        settings.errors.push_back(
            {"give " + spelling.of("CASES") + " or " + spelling.of("FROM") + ", not both"});
    }
    const std::string folder = settings.folderForNewCases();
    if (savesCases(line.command) &&
        (startsWith(folder, shippedMark) || startsWith(folder, foundMark))) {
        settings.errors.push_back({line.command + " cannot save in " + folder + "; give " +
                                   spelling.of("CASES") + " a folder of your own"});
    }
    if (!line.files.empty() && !findOption("SOLUTION").appliesTo(line.command)) {
        settings.errors.push_back({line.command + " takes no FILE; did you mean " +
                                   spelling.assignment("FROM", line.files[0]) + "?"});
    }
    if (line.command == "run" || line.command == "debug") refuseWordsAsPaths(settings);
    return settings;
}
