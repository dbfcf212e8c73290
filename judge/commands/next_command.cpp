#include "commands/commands.h"

CommandLine nextCommand(const Settings& settings, const std::string& command,
                        const std::map<std::string, std::string>& changes) {
    std::map<std::string, Lines> values = settings.given;
    for (const char* once : {"FROM", "FAIL_FAST", "SHOW_ALL", "REPORT"}) values.erase(once);
    values["SOLUTION"] = settings.solutions.size() == 1 ? settings.solutions : Lines();
    if (settings.compiler == defaultCompiler) values.erase("CXX");
    for (const auto& [name, value] : changes) values[name] = value.empty() ? Lines() : Lines{value};

    CommandLine line{settings.spelling.program, command};
    for (const Option& option : allOptions()) {
        if (!option.appliesTo(command)) continue;
        for (const std::string& value : values[option.name]) {
            line.push_back(settings.spelling.assignment(option.name, value));
        }
    }
    return line;
}

CommandLine debugCommand(const Settings& settings, const CaseResult& failure,
                         std::map<std::string, std::string> changes) {
    // With sanitizers the stack is larger, and may not overflow.
    const bool hasFinding = failure.crash.isFromSanitizer && !failure.overflowedStack;
    changes["SANITIZE"] = hasFinding || failure.stage == Stage::SecondPass ? "1" : "";
    return nextCommand(settings, "debug", changes);
}
