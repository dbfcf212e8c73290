#include "toolchain/toolchain.h"

namespace {

std::string driverFile(const char* name) { return installation().root / "judge/driver" / name; }

Lines eachAfter(const std::string& flag, const Lines& commands) {
    Lines arguments;
    for (const std::string& command : commands) append(arguments, {flag, command});
    return arguments;
}

// Library code is skipped by its files, since clang's names for it need not start with std::.
Lines gdbArguments(FirstStop stop) {
    Lines commands{"skip -gfile c++/*/*", "skip -gfile c++/*/*/*"};
    if (stop == FirstStop::LadderLength) commands.emplace_back("break ladderLength");
    return Lines{"-q", "-iex", "set print symbol-loading off", "-x",
                 driverFile("own_frame_gdb.py")} +
           eachAfter("-ex", commands) + Lines{"-x", driverFile("run.gdb"), "--args"};
}

Lines lldbArguments(FirstStop stop) {
    Lines commands{"settings set target.process.thread.step-avoid-regexp (^|[ ])(std|__gnu_cxx)::",
                   "settings set target.disable-aslr false",  // Docker forbids turning it off
                   "command source --silent-run true --stop-on-error false \"" +
                       driverFile("own_frame.lldb") + "\""};
    if (stop == FirstStop::LadderLength) {
        commands.emplace_back("breakpoint set --name ladderLength");
    }
    return Lines{"--source-quietly"} + eachAfter("-o", commands + Lines{"run"}) + Lines{"--"};
}

// One that is neither gdb nor lldb, such as valgrind, just gets the program.
Lines commandFor(const std::string& debugger, FirstStop stop) {
    const Lines command = fs::exists(debugger) ? Lines{debugger} : splitWords(debugger);
    const std::string name = fs::path(command[0]).filename();
    if (contains(name, "lldb")) return command + lldbArguments(stop);
    return contains(name, "gdb") ? command + gdbArguments(stop) : command;
}

// Debian has lldb-19 and no lldb. gdb cannot print the types of libc++, whose namespace is
// std::__1.
Lines defaultDebuggers(const fs::path& program) {
    constexpr int newestLldb = 40;
    constexpr int oldestLldb = 12;
    Lines lldbs{"lldb"};
    for (int version = newestLldb; version >= oldestLldb; --version) {
        lldbs.push_back("lldb-" + std::to_string(version));
    }
    return contains(readBytes(program), "NSt3__1") ? lldbs + Lines{"gdb"} : Lines{"gdb"} + lldbs;
}

}  // namespace

void execDebugger(Launch launch, FirstStop stop, const Source& solution,
                  const std::string& chosen) {
    const Lines program = launch.command;
    append(launch.environment, {"LADDER_SOLUTION=" + fs::path(solution.path).filename().string(),
                                "PYTHONDONTWRITEBYTECODE=1"});
    for (const std::string& debugger :
         chosen.empty() ? defaultDebuggers(program[0]) : Lines{chosen}) {
        launch.command = commandFor(debugger, stop) + program;
        execIfInstalled(launch);
    }
    throw MachineError(
        (chosen.empty() ? "no debugger was" : chosen + " was not") +
        " found. Install gdb (sudo apt-get install gdb) or, on macOS, lldb (xcode-select "
        "--install). For an IDE, DEBUGGER=echo prints the program and its argument");
}
