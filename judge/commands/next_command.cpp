#include "commands/commands.h"

CommandLine nextCommand(const Settings& settings, const std::string& command,
                        const std::map<std::string, std::string>& changes) {
    std::map<std::string, Lines> values{{"CASES", settings.cases}};
    const auto& [timeMs, memoryMb] = settings.limits;
    if (settings.solutions.size() == 1) values["SOLUTION"] = settings.solutions;
    if (timeMs) values["TIME_LIMIT_MS"] = {std::to_string(*timeMs)};
    if (memoryMb) values["MEMORY_LIMIT_MB"] = {std::to_string(*memoryMb)};
    if (settings.sanitize) values["SANITIZE"] = {*settings.sanitize ? "1" : "0"};
    if (settings.compiler != defaultCompiler) values["CXX"] = {settings.compiler};
    for (const auto& [name, value] : changes) values[name] = value.empty() ? Lines() : Lines{value};

    CommandLine line{settings.spelling.program, command};
    for (const Option& option : allOptions) {
        const std::string name(option.name);
        if (!option.serves(command)) continue;
        for (const std::string& value : values[name]) {
            line.push_back(settings.spelling.assignment(name, value));
        }
    }
    return line;
}

CommandLine debugCommand(const Settings& settings, const CaseResult& failure,
                         std::map<std::string, std::string> changes) {
    const bool hasFinding =
        containsAny(failure.crashReport, {"AddressSanitizer", "runtime error: "});
    changes["SANITIZE"] = hasFinding || failure.stage == Stage::SecondPass ? "1" : "";
    return nextCommand(settings, "debug", changes);
}
