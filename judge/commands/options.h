// What the user typed: a command, its files, and options as NAME=value or as --name value.
// An empty value means the default. A bad one is a Refusal.
#pragma once

#include <map>
#include <optional>

#include "problem/case.h"
#include "support/text.h"

struct Option {
    std::string_view name;
    std::string_view value;
    std::string_view commands;
    std::string_view help;

    std::string longName() const;  // "--time-limit-ms"
    bool isFlag() const { return value == "0|1"; }
    bool serves(const std::string& command) const;
};

// The Makefile reads this table too, so each row stays on one line.
constexpr Option allOptions[] = {
    {"SOLUTION", "FILE", "judge run debug stress bench", "Your file; default ours"},
    {"CASES", "PATH", "judge run debug add stress bench", "Cases to take, or where to save"},
    {"FROM", "FILE", "run debug add", "Pasted text; - is standard input"},
    {"TIME_LIMIT_MS", "N", "judge run stress bench", "CPU time for a case; default 2000"},
    {"MEMORY_LIMIT_MB", "N", "judge run stress bench", "Peak resident memory; default 256"},
    {"SANITIZE", "0|1", "judge run stress", "0 runs the second pass without sanitizers"},
    {"FAIL_FAST", "0|1", "judge", "Stop at the first failing case"},
    {"SHOW_ALL", "0|1", "judge", "List every failure and compiler message"},
    {"REPORT", "FILE", "judge", "Run every case and write a JSON report"},
    {"CXX", "COMMAND", "judge run debug stress bench", "The compiler and its flags; default c++"},
    {"DEBUGGER", "COMMAND", "debug", "The debugger; default gdb, else lldb"},
    {"NAME", "NAME", "add", "The new file's name; default the two words"},
    {"SEED", "N", "stress", "The same seed gives the same run"},
    {"ROUNDS", "N", "stress", "How many inputs to try; default 5000"},
};

class Options {
public:
    using Values = std::map<std::string, std::string>;

    // `arguments` start with the program's name.
    explicit Options(const std::vector<std::string>& arguments);

    const std::string& command() const { return command_; }
    bool wantsHelp() const { return wantsHelp_; }
    const std::vector<std::string>& remarks() const { return remarks_; }  // on unused options

    std::string text(const std::string& name, const std::string& fallback = "") const;
    std::string path(const std::string& name, const std::string& fallback = "") const;
    std::optional<int> number(const std::string& name, int lowest) const;
    bool isOn(const std::string& name) const { return flag(name) == "1"; }
    bool isOff(const std::string& name) const { return flag(name) == "0"; }

    // Before any work, for the options that are read late.
    void refuseBadValues() const;

    std::vector<std::string> files() const;  // the solutions; empty if none was given
    std::string compiler() const { return text("CXX", "c++"); }
    std::string folderForNewCases() const { return path("CASES", "cases/added"); }
    GivenLimits limits() const {
        return {number("TIME_LIMIT_MS", 1), number("MEMORY_LIMIT_MB", 1)};
    }

    // These three write in the form that the user typed. A command line keeps the solution, the
    // limits and the compiler, where that command uses them.
    std::string spelled(const std::string& name) const;
    std::string assignment(const std::string& name, const std::string& value) const;
    std::string commandLine(const std::string& command, Values values) const;

private:
    using Argument = std::vector<std::string>::const_iterator;

    void takeLongOption(Argument& argument, Argument end);
    void take(const Option& option, const std::string& value);
    void takeVariablesOfMake(const std::string& typedIn);
    std::string flag(const std::string& name) const;

    std::string program_;
    std::string command_;
    bool usesAssignments_ = false;
    bool wantsHelp_ = false;
    std::vector<std::string> files_;
    Values values_;
    std::vector<std::string> remarks_;
};
