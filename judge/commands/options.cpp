#include "commands/options.h"

#include <algorithm>
#include <cstdlib>

#include "support/refusal.h"
#include "support/text.h"

Options::Options(const std::vector<std::string>& arguments) {
    std::vector<std::string> names;
    for (const Option& option : allOptions) names.emplace_back(option.name);
    for (const std::string& argument : arguments) {
        const std::string name = argument.substr(0, argument.find('='));
        if (name == argument || std::count(names.begin(), names.end(), name) == 0) {
            throw Refusal(inQuotes(argument) + " is not NAME=value with one of the names " +
                          joined(names, ", "));
        }
        values_[name] = argument.substr(name.size() + 1);
    }
}

std::string Options::text(const std::string& name, const std::string& fallback) const {
    const auto value = values_.find(name);
    return value == values_.end() || trimmed(value->second).empty() ? fallback : value->second;
}

// Only some shells expand the ~ in NAME=~/file.
std::string Options::path(const std::string& name, const std::string& fallback) const {
    const std::string value = text(name, fallback);
    const char* const home = std::getenv("HOME");
    return home != nullptr && startsWith(value, "~/") ? home + value.substr(1) : value;
}

std::optional<int> Options::number(const std::string& name, int lowest) const {
    if (text(name).empty()) return std::nullopt;
    const std::optional<int> value = wholeNumber(text(name));
    if (value && *value >= lowest) return value;
    throw Refusal(name + " must be a whole number from " + std::to_string(lowest) +
                  " to 2147483647; found " + inQuotes(text(name)));
}

std::optional<bool> Options::flag(const std::string& name) const {
    const std::string value = text(name);
    if (value.empty()) return std::nullopt;
    if (value == "0" || value == "1") return value == "1";
    throw Refusal(name + " must be 0 or 1; found " + inQuotes(value));
}

std::string Options::judgeCommand(const std::string& cases) const {
    std::string command = "make judge";
    for (const std::string name :
         {"SOLUTION", "TIME_LIMIT_MS", "MEMORY_LIMIT_MB", "SANITIZE", "CXX"}) {
        if (!text(name).empty()) command += " " + name + "=" + shellWord(text(name));
    }
    return command + " CASES=" + shellWord(cases);
}
