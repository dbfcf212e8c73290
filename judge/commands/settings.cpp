#include "commands/settings.h"

#include "commands/terminal.h"

Settings::Settings(const Options& options)
    : timeLimitMs(options.number("TIME_LIMIT_MS", 1)),
      memoryLimitMb(options.number("MEMORY_LIMIT_MB", 1)),
      sanitize(options.flag("SANITIZE", true)),
      compiler(options.compiler()) {}

Trial Settings::trialOf(const Case& entry, int expected) const {
    Limits limits;
    if (const auto time = timeLimitMs ? timeLimitMs : entry.timeLimitMs) limits.timeMs = *time;
    if (const auto memory = memoryLimitMb ? memoryLimitMb : entry.memoryLimitMb) {
        limits.memoryMb = *memory;
    }
    return {&entry.puzzle, expected, limits};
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
