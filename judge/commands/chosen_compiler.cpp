// From the settings to the compiler and the passes that they ask for.
#include <mutex>

#include "commands/commands.h"

namespace {

void announcePrecompiling() {
    static std::once_flag said;
    std::call_once(said, [] { print("  precompiling the standard headers; this happens once"); });
}

Stop stopFor(const Settings& settings) {
    if (settings.failFast) return Stop::AtFirstFailure;
    return settings.report.empty() ? Stop::WhenHopeless : Stop::Never;
}

}  // namespace

Toolchain makeToolchain(const Settings& settings) {
    const bool isFirstLook = settings.solutions.empty() && settings.command != "bench";
    return Toolchain(
        {settings.compiler, installation().root / "judge/driver", installation().cache},
        isFirstLook ? Precompile::FromTheSecondCompile : Precompile::AtOnce, announcePrecompiling);
}

bool usesSanitizers(const Toolchain& toolchain, const Settings& settings, bool byDefault) {
    if (!settings.sanitize.value_or(byDefault)) return false;
    const SanitizerSupport& support = toolchain.compiler().sanitizerSupport();
    if (!support.missing.empty()) {
        warn("running without " + support.missing + ", so some errors may be missed");
        printField("because", wrap(support.whyMissing));
    }
    if (support.indexCheckFlags.empty()) {
        warn("this C++ library does not check indexes, so some errors may be missed");
    }
    return true;
}

Judge makeJudge(const Settings& settings) {
    const Toolchain toolchain = makeToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/true);
    // The second pass cannot save a solution that has failed. So judge runs it only for a report.
    const bool runsTogetherAfterFailure = settings.command != "judge" || !settings.report.empty();
    return {toolchain, sanitizes ? Build::Sanitized : Build::Plain, stopFor(settings),
            settings.limits.appliedTo({}), runsTogetherAfterFailure};
}
