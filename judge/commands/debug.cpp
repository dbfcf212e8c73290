// debug: builds for a debugger, and becomes that debugger.
#include <fcntl.h>

#include "commands/commands.h"
#include "process/child.h"
#include "run/session.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/refusal.h"

namespace {

// One that is neither gdb nor lldb, such as valgrind, just gets the program.
Arguments openingArguments(const std::string& debugger) {
    if (contains(debugger, "lldb")) {
        return {"-o", "breakpoint set --name ladderLength", "-o", "run", "--"};
    }
    if (!contains(debugger, "gdb")) return {};
    return {"-q",  "-ex",   "skip -rfunction ^std::", "-ex", "break ladderLength", "-ex",
            "run", "--args"};
}

}  // namespace

Exit runDebug(const Options& options) {
    Judgement judgement{onlySolution(options)};
    CaseSet set = chosenCases(options, {shippedPath("cases/examples/hit-cog.json")});
    if (set.cases.empty()) throw Refusal(set.refusals[0]);
    for (const std::string& refusal : set.refusals) warn(refusal);
    const std::string which =
        set.cases.size() == 1 ? "" : ", the first of " + counted(set.cases.size(), "case");
    const Case& entry = set.cases[0];
    sayHeading("Debugging", judgement.solution, "on " + entry.title() + which);

    fs::path program;
    try {
        program = Toolchain(places(), options.compiler())
                      .build(judgement.solution, Build::Debug)
                      .executable;
    } catch (const CompileError& error) {
        judgement.compileError = error.what();
        return explainFailedBuild(judgement, options);
    }
    const std::string request = requestFor(entry.puzzle);
    const fs::path input = program.parent_path() / ("case-" + digest(request));
    writeText(input, request);
    const Exploration found = explore(entry.puzzle);
    sayField("expected", {std::to_string(found.ladder.size())});
    sayField("ladder", {describeLadder(entry.puzzle, found)});
    say("To run it alone, as in an IDE or a profiler:");
    say("    " + shellWord(program.string()) + " " + shellWord(input.string()));

    // A paste has used up the pipe that it came through.
    if (options.text("FROM") == "-") dup2(open("/dev/tty", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    const std::string chosen = options.path("DEBUGGER");
    for (const std::string& debugger : chosen.empty() ? Lines{"gdb", "lldb"} : Lines{chosen}) {
        const Arguments command = fs::exists(debugger) ? Arguments{debugger} : splitWords(debugger);
        Launch launch{command + openingArguments(fs::path(command[0]).filename()) +
                      Arguments{program, input}};
        launch.stackMb = plainStackMb;
        becomeIfInstalled(launch);
    }
    throw Refusal((chosen.empty() ? "no debugger" : chosen) + " was " +
                  (chosen.empty() ? "" : "not ") +
                  "found. Install gdb (sudo apt-get install gdb) or, on macOS, lldb (xcode-select "
                  "--install)");
}
