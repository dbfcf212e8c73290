// Failures that are the machine's fault, and what the user can do about each.
#include "driver/channel.h"
#include "run/faults.h"
#include "run/session.h"

// The system's loader names the program when it cannot start it, as where the compiler has a newer
// C++ library than the system.
void checkLoaded(const ChildStatus& status, const fs::path& executable) {
    const std::string opening = executable.string() + ": ";
    if (status.event != Event::Exited || !startsWith(status.errors, opening)) return;
    if (!contains(status.errors, "(required by") && !contains(status.errors, "while loading")) {
        return;
    }
    const std::string cause = splitLines(status.errors.substr(opening.size()))[0];
    throw MachineError("the machine cannot start what this compiler builds: " +
                       cause.substr(0, cause.find(" (required by")) +
                       ". Put the folder of the compiler's libraries in LD_LIBRARY_PATH");
}

CaseResult withMachineFaults(CaseResult result, const ChildStatus& status, Build build) {
    const auto blame = [&](const std::string& what, double givenMb, double promisedMb,
                           const std::string& advice) {
        if (givenMb >= promisedMb) return;
        result.verdict = Verdict::INVALID;
        result.cause = "the machine could not give the full " + what +
                       ": the solution ran out at " + withDecimals(givenMb, 0) +
                       " MB, and we promise " + withDecimals(promisedMb, 0) + " MB" + advice;
    };
    if (result.overflowedStack) {
        // A Mac has no more than the plain build's stack, whatever ulimit is told.
        const bool canBeRaised = stackLimitMb() < plainStackMb;
        blame("stack", stackLimitMb(), static_cast<double>(stackMbFor(build)),
              canBeRaised ? ". Raise ulimit -s" : "");
    }
    if (status.reply == outOfMemoryReply) {
        blame("memory", addressSpaceLimitMb(), result.trial->limits.memoryMb, ". Raise ulimit -v");
    }
    return result;
}
