// A command's NAME=value arguments, which carry the make variables of the same names.
// An empty value means the default. A bad one is a Refusal.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

class Options {
public:
    explicit Options(const std::vector<std::string>& arguments);

    std::string text(const std::string& name, const std::string& fallback = "") const;
    std::string path(const std::string& name, const std::string& fallback = "") const;
    std::optional<int> number(const std::string& name, int lowest) const;
    bool flag(const std::string& name, bool fallback) const;

    std::string solution() const { return path("SOLUTION", "solution/solution.cpp"); }
    std::string cases() const { return path("CASES", "cases"); }
    std::string compiler() const { return text("CXX", "c++"); }
    std::string folderForNewCases() const { return path("CASES", "cases/added"); }

    // The make command that judges `cases` with these settings.
    std::string judgeCommand(const std::string& cases) const;

private:
    std::map<std::string, std::string> values_;
};
