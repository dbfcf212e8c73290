#include "commands/chosen_judge.h"

#include <mutex>

#include "commands/places.h"
#include "show/terminal.h"

namespace {

void announcePrecompiling() {
    static std::once_flag said;
    std::call_once(said, [] { say("  precompiling the standard headers; this happens once"); });
}

Stop stopFor(const Settings& settings) {
    if (settings.failFast) return Stop::AtFirstFailure;
    return settings.report.empty() ? Stop::WhenHopeless : Stop::Never;
}

}  // namespace

Toolchain chosenToolchain(const Settings& settings) {
    const bool isFirstLook = settings.solutions.empty() && settings.command != "bench";
    return Toolchain({settings.compiler, places().shipped / "judge/driver", places().cache},
                     isFirstLook ? Precompile::FromTheSecondCompile : Precompile::AtOnce,
                     announcePrecompiling);
}

bool usesSanitizers(const Toolchain& toolchain, const Settings& settings, bool byDefault) {
    if (!settings.sanitize.value_or(byDefault)) return false;
    const Checks& checks = toolchain.compiler().checks();
    if (!checks.missing.empty()) {
        warn("running without " + checks.missing + ", so some errors may be missed");
        sayField("because", wrapped(checks.whyMissing));
    }
    return true;
}

Judge chosenJudge(const Settings& settings) {
    const Toolchain toolchain = chosenToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/true);
    return {toolchain, sanitizes ? Build::Sanitized : Build::Plain, stopFor(settings),
            settings.limits.appliedTo({}), shippedPath("solution/README.md")};
}
