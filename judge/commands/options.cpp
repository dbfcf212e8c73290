// The table of options. It gives the parser, the help, and what each command takes.
#include "commands/settings.h"
#include "formats/formats.h"

namespace {

int parseNumber(const std::string& value, int lowest) {
    const std::optional<int> number = parseInteger(value);
    if (number && *number >= lowest) return *number;
    throw InputError("must be a whole number from " + std::to_string(lowest) + " to 2147483647");
}

bool parseFlag(const std::string& value) {
    if (value != "0" && value != "1") throw InputError("must be 0 or 1");
    return value == "1";
}

std::string parseFileStem(const std::string& name) {
    if (containsAny(name, {"/", "\\"}) || startsWith(name, ".") || printable(name) != name) {
        throw InputError("must be a plain file name, without a slash or a leading dot");
    }
    return hasJsonExtension(name) ? fs::path(name).stem().string() : name;
}

}  // namespace

const std::vector<Option>& allOptions() {
    static const std::vector<Option> options{
        {"SOLUTION",
         "FILE",
         [](Settings& to, const std::string& value) { to.solutions.push_back(value); },
         {{"judge run debug stress bench", "Your file; default ours"}}},
        {"CASES",
         "PATH",
         [](Settings& to, const std::string& value) { to.cases.push_back(value); },
         {{"judge", "Cases to judge; default shipped and cases/added"},
          {"run", "Cases to run; default the two examples"},
          {"debug", "The case to open; default the first example"},
          {"bench", "Cases to time; default shipped:large"},
          {"add stress", "The folder to save in; default cases/added"}}},
        {"FROM",
         "FILE",
         [](Settings& to, const std::string& value) { to.from = value; },
         {{"run debug add", "Pasted text; - is standard input"}}},
        {"TIME_LIMIT_MS",
         "N",
         [](Settings& to, const std::string& value) { to.limits.timeMs = parseNumber(value, 1); },
         {{"judge run stress bench", "CPU time for a case; default 2000"}}},
        {"MEMORY_LIMIT_MB",
         "N",
         [](Settings& to, const std::string& value) { to.limits.memoryMb = parseNumber(value, 1); },
         {{"judge run stress bench", "Peak resident memory; default 256"}}},
        {"SANITIZE",
         "0|1",
         [](Settings& to, const std::string& value) { to.sanitize = parseFlag(value); },
         {{"judge run stress", "0 turns the sanitizers off"},
          {"debug", "1 builds with sanitizers, and stops at their finding"},
          {"bench", "1 times with sanitizers, as LeetCode does"}}},
        {"FAIL_FAST",
         "0|1",
         [](Settings& to, const std::string& value) { to.failFast = parseFlag(value); },
         {{"judge", "Stop at the first failing case"}}},
        {"SHOW_ALL",
         "0|1",
         [](Settings& to, const std::string& value) { to.showAll = parseFlag(value); },
         {{"judge", "List every failure, fault, message and unused key"},
          {"run debug", "List every compiler message and unused key"},
          {"add", "List every key that is not used"},
          {"bench", "Show the time of each case, and every unused key"}}},
        {"REPORT",
         "FILE",
         [](Settings& to, const std::string& value) { to.report = value; },
         {{"judge", "Run every case and write JSON; - is standard output"},
          {"bench", "Write the times as JSON; - is standard output"}}},
        {"CXX",
         "COMMAND",
         [](Settings& to, const std::string& value) { to.compiler = value; },
         {{"judge run debug stress bench", "Compiler and flags; default $CXX, else c++"}}},
        {"DEBUGGER",
         "COMMAND",
         [](Settings& to, const std::string& value) { to.debugger = value; },
         {{"debug", "The debugger; default gdb or lldb"}}},
        {"NAME",
         "NAME",
         [](Settings& to, const std::string& value) { to.name = parseFileStem(value); },
         {{"add", "The new file's name; default the two words"}}},
        {"SEED",
         "N",
         [](Settings& to, const std::string& value) { to.seed = parseNumber(value, 0); },
         {{"stress", "The same seed gives the same run"}}},
        {"ROUNDS",
         "N",
         [](Settings& to, const std::string& value) { to.rounds = parseNumber(value, 1); },
         {{"stress", "How many inputs to try; default 5000"}}},
    };
    return options;
}

std::string Option::longName() const { return "--" + replaceAll(toLower(name), "_", "-"); }

Lines Option::commands() const {
    Lines all;
    for (const Meaning& meaning : meanings) append(all, splitWords(meaning.commands));
    return all;
}

Option findOption(std::string_view name) {
    for (const Option& option : allOptions()) {
        if (name == option.name || name == option.longName()) return option;
    }
    throw InputError(std::string(name) + " is not an option; see --help");
}

bool looksLikeAssignment(const std::string& argument) {
    const size_t end = argument.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return end != 0 && end != std::string::npos && argument[end] == '=';
}

std::string Spelling::of(const std::string& name) const {
    return usesAssignments ? name : findOption(name).longName();
}

std::string Spelling::assignment(const std::string& name, const std::string& value) const {
    if (usesAssignments) return name + "=" + shellQuote(value);
    if (name == "SOLUTION") {
        const bool isMisread = startsWith(value, "-") || looksLikeAssignment(value);
        return shellQuote(isMisread ? "./" + value : value);
    }
    if (findOption(name).isFlag() && value == "1") return of(name);
    return of(name) + " " + shellQuote(value);
}
