#include "commands/settings.h"

#include "commands/explain.h"
#include "commands/terminal.h"
#include "support/text.h"

namespace {

void sayWhichCases(const std::vector<std::string>& names, const std::string& remark) {
    if (names.empty()) return;
    const size_t others = names.size() - 1;
    say(remark + ": " + names[0] + (others == 0 ? "" : " and " + counted(others, "other case")));
}

}  // namespace

Settings::Settings(const Options& options)
    : timeLimitMs(options.number("TIME_LIMIT_MS", 1)),
      memoryLimitMb(options.number("MEMORY_LIMIT_MB", 1)),
      sanitize(options.flag("SANITIZE", true)),
      compiler(options.compiler()) {}

Limits Settings::limitsFor(const Case& entry) const {
    Limits limits;
    if (const auto time = timeLimitMs ? timeLimitMs : entry.timeLimitMs) limits.timeMs = *time;
    if (const auto memory = memoryLimitMb ? memoryLimitMb : entry.memoryLimitMb) {
        limits.memoryMb = *memory;
    }
    return limits;
}

std::vector<Trial> Settings::checkedTrials(const CaseSet& set) const {
    for (const std::string& warning : set.warnings) warn(warning);
    std::vector<Trial> trials;
    std::vector<std::string> unanswered;
    std::vector<std::string> oversized;
    for (const Case& entry : set.cases) {
        const Exploration found = explore(entry.puzzle);
        const int expected = entry.expected.value_or(found.answer());
        if (expected != found.answer()) {
            warn(entry.name + " looks wrong: it expects " + std::to_string(expected) +
                 ", but the oracle's answer is " + std::to_string(found.answer()));
            sayField("ladder", {describeLadder(entry.puzzle, found)});
        }
        if (!entry.expected) unanswered.push_back(entry.name);
        if (!fitsLeetCode(entry.puzzle)) oversized.push_back(entry.name);
        trials.push_back({&entry.puzzle, expected, limitsFor(entry)});
    }
    sayWhichCases(unanswered, "No \"expected\", so the oracle's answer is used");
    sayWhichCases(oversized, "Judged, but beyond LeetCode's limits");
    return trials;
}

Programs Settings::build(const Source& solution) const {
    const Toolchain toolchain(compiler);
    const bool sanitized = sanitize && toolchain.hasSanitizers();
    if (sanitize && !sanitized) {
        warn(compiler + " has no working sanitizers, so the second pass runs without them and " +
             "may miss memory errors");
    }
    return toolchain.buildBoth(solution, sanitized);
}

Source readSolution(const std::string& path) { return {path, readText(path)}; }
