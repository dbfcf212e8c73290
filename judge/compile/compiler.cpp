#include "compile/compiler.h"

#include <algorithm>
#include <chrono>

#include "process/process.h"
#include "support/environment.h"
#include "support/quoting.h"
#include "support/refusal.h"

namespace {

// LeetCode's compiler rejects the first two. The warnings are shown only if the solution fails.
Arguments warningFlags() {
    return {"-Werror=return-type",
            "-Werror=narrowing",
            "-Wall",
            "-Wextra",
            "-Wvla",
            "-Wno-sign-compare",
            "-Wno-unused-parameter",
            "-fdiagnostics-color=never"};
}

// An older ASan crashes at random when a program is loaded into its own range of addresses, which
// can happen in Docker. One that is not position-independent is never loaded there.
constexpr const char* fixedAddress = "-no-pie";

// These catch an index that is past a vector's size but within its memory.
Arguments libraryChecks() {
    return {"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"};
}

// A tail call drops the solution's line from a trace, and so do checks that share one trap.
Arguments sanitizerFlags(bool isClang) {
    Arguments flags{"-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                    "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls", "-g1"};
    if (isClang) append(flags, {"-mllvm", "-enable-tail-merge=false"});
    return flags;
}

std::string includePathVariables() {
    const std::string both =
        environmentVariable("CPATH") + "\n" + environmentVariable("CPLUS_INCLUDE_PATH");
    return both == "\n" ? "" : both;
}

// A compiler that reads a precompiled header does not say which files went into it.
std::string digestOfFolder(const fs::path& folder) {
    Lines files;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) files.push_back(file);
    std::sort(files.begin(), files.end());
    return digestOfFiles(files);
}

}  // namespace

Compiler::Compiler(const std::string& command, const fs::path& driverFolder,
                   const fs::path& cacheFolder)
    : driverFolder_(fs::canonical(driverFolder)),
      cache_(cacheFolder, command, digestOfFolder(driverFolder_) + includePathVariables()),
      hasOwnIncludePath_(!includePathVariables().empty() || contains(lowercase(command), " -i")) {
    if (failureWith({standard_})) {
        standard_ = "-std=c++2a";
        if (const auto failure = failureWith({standard_})) {
            throw Refusal("CXX=" + command + " cannot build a C++ program: " + *failure);
        }
    }
    // Loading shared libraries would be most of the cost of a small case. Before glibc 2.34,
    // threads in a static program need all of their library.
    for (Arguments flags :
         {Arguments{"-static", "-Wl,--whole-archive,-lpthread,--no-whole-archive"},
          Arguments{"-static-libstdc++", "-static-libgcc"}}) {
        flags = flags + Arguments{"-s", "-Wl,--gc-sections"};
        if (failureWith(flags, Remember::AnyFailure)) continue;
        plainLinkFlags_ = flags;
        break;
    }
}

// A quick failure is tried again on each run, so that installing what was missing works at once.
bool Compiler::hasSanitizers() const {
    return !failureWith(sanitizerFlags(isClang()) + Arguments{fixedAddress});
}

std::optional<std::string> Compiler::failureWith(const Arguments& flags, Remember remember) const {
    const Recipe probe{flags, "int main() { try { throw 0; } catch (int) { return 0; } }"};
    const auto folder = cache_.folderFor(probe);
    const fs::path memo = folder->path() / "failure";
    const auto dayAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    if (fs::exists(memo) && fs::last_write_time(memo) > dayAgo) return bytesOf(memo);

    std::string failure;
    bool hangs = false;
    try {
        constexpr ProcessQuota quota{2000, 1024, 65536};
        const ChildStatus status =
            Process({{cache_.compile(probe).file}, sanitizerSettings()}).finish(quota);
        if (status.exitedCleanly()) return std::nullopt;
        hangs = status.timedOut();
        failure = hangs ? "it hangs as it starts" : "it fails as it starts. " + status.errors;
    } catch (const CompileError& error) {
        failure = error.what();
    }
    failure = printable(shortened(trimmed(failure), 400));
    if (hangs || remember == Remember::AnyFailure) writeText(memo, failure);
    return failure;
}

Arguments Compiler::compileFlags(Build build) const {
    Arguments flags{standard_, "-pthread", "-idirafter", driverFolder_ / "include"};
    flags = flags + warningFlags();
    if (build == Build::Plain) {
        // clang defines a macro for this one, so the precompiled header must have it too.
        if (contains(joined(plainLinkFlags_, " "), "-static ")) flags.emplace_back("-static");
        return flags + Arguments{"-O2"};
    }
    flags =
        flags + libraryChecks() + (isSanitized(build) ? sanitizerFlags(isClang()) : Arguments());
    if (!isForDebugger(build)) return flags + Arguments{"-O2"};
    if (isClang()) flags.emplace_back("-fstandalone-debug");  // or a string cannot be printed
    return flags + Arguments{"-O0", "-g2"};
}

// gdb finds out how to print a vector from the shared library, so a debug build keeps that.
Arguments Compiler::linkFlags(Build build) const {
    Arguments flags = build == Build::Plain ? plainLinkFlags_ : Arguments();
    if (isSanitized(build)) flags.emplace_back(fixedAddress);
#ifndef __APPLE__
    flags.emplace_back("-Wl,--allow-multiple-definition");  // of main(); the driver's comes first
#endif
    return flags;
}

// Leaks are not failures. Every kind of crash gets a stack trace, which gives the solution's line.
// On macOS the sanitizers would otherwise abort, and warn about the system's allocator.
Lines sanitizerSettings(const std::string& overrides) {
    const std::string shared = ":abort_on_error=0:color=never:" + overrides;
    return {
        "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:detect_stack_use_after_return=1:"
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1" +
            shared,
        "UBSAN_OPTIONS=print_stacktrace=1" + shared, "MallocNanoZone=0"};
}
