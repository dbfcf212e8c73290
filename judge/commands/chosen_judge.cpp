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
    return settings.report.empty() ? Stop::AfterTimeOuts : Stop::Never;
}

}  // namespace

Toolchain chosenToolchain(const Settings& settings) {
    const bool isFirstLook = settings.solutions.empty() && settings.command != "bench";
    return Toolchain({settings.compiler, places().shipped / "judge/driver", places().cache},
                     isFirstLook ? Precompile::FromTheSecondCompile : Precompile::AtOnce,
                     announcePrecompiling);
}

bool canSanitize(const Toolchain& toolchain, const Settings& settings) {
    if (toolchain.compiler().hasSanitizers()) return true;
    warn(settings.compiler + " has no working sanitizers, so memory errors may be missed");
    return false;
}

Judge chosenJudge(const Settings& settings) {
    const Toolchain toolchain = chosenToolchain(settings);
    const bool sanitizes = settings.sanitize.value_or(true) && canSanitize(toolchain, settings);
    return {toolchain, sanitizes ? Build::Sanitized : Build::Plain, stopFor(settings),
            settings.limits.appliedTo({})};
}
