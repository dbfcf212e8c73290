#include "compile/toolchain.h"

#include <chrono>

#include "compile/submission.h"
#include "formats/messages.h"
#include "process/control.h"
#include "process/process.h"
#include "support/refusal.h"
#include "support/text.h"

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

// The library's own checks catch an index that is past a vector's size but within its memory.
Arguments sanitizerFlags() {
    return {"-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-fno-omit-frame-pointer",
            "-fno-optimize-sibling-calls",  // a tail call drops the solution's line from a trace
            "-g1",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"};
}

std::string lineDirective(std::string_view file) {
    std::string directive = "#line 1 \"";
    for (const char byte : file) {
        if (byte == '"' || byte == '\\' || byte == '\n') directive += '\\';
        directive += byte == '\n' ? 'n' : byte;
    }
    return directive + "\"\n";
}

constexpr const char* unusedMain = "ladderJudgeUnusedMain";

// The solution keeps its own file name and line numbers, and its main() is set aside.
std::string translationUnit(const Source& solution) {
    return "#define main " + std::string(unusedMain) + "\n" + lineDirective(solution.path) +
           withoutMainBody(solution.text) + "\n\n" + lineDirective(judgesCall) +
           "const LadderJudgeEntry ladderJudgeEntry = ladderJudgeCall<Solution>;\n";
}

}  // namespace

Toolchain::Toolchain(const Places& places, const std::string& compiler)
    : cache_(places.cache, compiler),
      driverFolder_(cache_.copyOf(places.shipped / "judge/driver")),
      ownSolution_(places.shipped / "solution/solution.cpp") {
    // Old and new compilers alike know C++23 and C++20 by these names.
    standard_ = "-std=c++2b";
    if (objectionTo({standard_})) {
        standard_ = "-std=c++2a";
        if (const auto objection = objectionTo({standard_})) {
            throw Refusal("CXX=" + compiler + " cannot build a C++ program: " + *objection);
        }
    }
    // Loading shared libraries would be most of the cost of a small case. Before glibc 2.34,
    // threads in a static program need all of their library.
    for (Arguments flags :
         {Arguments{"-static", "-Wl,--whole-archive,-lpthread,--no-whole-archive"},
          Arguments{"-static-libstdc++", "-static-libgcc"}}) {
        flags = flags + Arguments{"-s", "-Wl,--gc-sections"};
        if (objectionTo(flags, Remember::AnyFailure)) continue;
        plainLinkFlags_ = flags;
        break;
    }
}

// A quick failure is tried again on each run, so that installing what was missing works at once.
bool Toolchain::hasSanitizers() const {
    return !objectionTo(sanitizerFlags() + Arguments{fixedAddress});
}

std::optional<std::string> Toolchain::objectionTo(const Arguments& flags, Remember remember) const {
    const Recipe probe{flags, "int main() { try { throw 0; } catch (int) { return 0; } }"};
    const fs::path memo = cache_.workshopFor(probe) / "objection";
    const auto dayAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    if (fs::exists(memo) && fs::last_write_time(memo) > dayAgo) return readText(memo);

    std::string objection;
    bool hangs = false;
    try {
        constexpr Budget budget{2000, 1024, 65536};
        const Outcome outcome =
            Process({{cache_.compile(probe)}, sanitizerSettings()}).finish(budget);
        if (outcome.exitedCleanly()) return std::nullopt;
        hangs = outcome.timedOut();
        objection = hangs ? "it hangs as it starts" : "it fails as it starts. " + outcome.errors;
    } catch (const CompileError& error) {
        objection = error.what();
    }
    objection = printable(shortened(trimmed(objection), 400));
    if (hangs || remember == Remember::AnyFailure) writeText(memo, objection);
    return objection;
}

Arguments Toolchain::compileFlags(Build build) const {
    Arguments flags{standard_, "-pthread", "-idirafter", driverFolder_ / "fallback"};
    flags = flags + warningFlags();
    if (build == Build::Plain) {
        // clang defines a macro for this one, so the precompiled header must have it too.
        if (contains(joined(plainLinkFlags_, " "), "-static ")) flags.emplace_back("-static");
        return flags + Arguments{"-O2"};
    }
    if (build == Build::Sanitized) return flags + Arguments{"-O2"} + sanitizerFlags();
    if (isClang()) flags.emplace_back("-fstandalone-debug");  // or a string cannot be printed
    return flags + Arguments{"-O0", "-g", "-D_GLIBCXX_ASSERTIONS"};
}

// gdb finds out how to print a vector from the shared library, so a debug build keeps that.
Arguments Toolchain::linkFlags(Build build) const {
    if (build == Build::Plain) return plainLinkFlags_;
    return build == Build::Sanitized ? Arguments{fixedAddress} : Arguments();
}

Program Toolchain::build(const Source& solution, Build build) const {
    const Arguments flags = compileFlags(build);
    // The judge's own standard has the lighter headers.
    const Recipe driver{flags + Arguments{"-std=c++17", "-c", driverFolder_ / "driver.cpp"}, "",
                        "driver.o"};

    // Precompiling takes as long as three compiles and 130 MB, so it is kept for files that are
    // being edited: not for the debugger, nor for a newcomer's first look at our own solution.
    std::error_code missing;
    const bool isFirstLook = fs::equivalent(solution.path, ownSolution_, missing) &&
                             !fs::exists(cache_.workshopFor(driver));
    const bool precompiles = build != Build::Debug && !isFirstLook;

    const Arguments inputs{"-iquote", fs::absolute(solution.path).parent_path(),
                           compileOwn(driver)};
    Recipe recipe{flags + linkFlags(build) + inputs, translationUnit(solution)};
    recipe.moreArguments = [&] {
        return Arguments{"-include",
                         precompiles ? precompiledPrelude(flags) : driverFolder_ / "prelude.h"};
    };
    Program program{{}, build};
    try {
        program.executable = cache_.compile(recipe);
    } catch (const CompileError& error) {
        throw CompileError(replaced(error.what(), unusedMain, "main"));
    }
    program.warnings = BuildCache::messagesOf(program.executable);
    if (const auto error = initialisedArrayError(program.warnings, solution)) {
        throw CompileError(*error);
    }
    return program;
}

Programs Toolchain::buildBoth(const Source& solution, Build secondPass) const {
    std::vector<Program> programs(secondPass == Build::Plain ? 1 : 2);
    inParallel(programs.size(), [&](size_t index) {
        programs[index] = build(solution, index == 0 ? Build::Plain : secondPass);
    });
    return {programs.front(), programs.back()};
}

// The standard headers are most of a compile. A compiler that cannot precompile reads them anew.
fs::path Toolchain::precompiledPrelude(const Arguments& flags) const {
    fs::path prelude = driverFolder_ / "prelude.h";
    Recipe recipe{flags + Arguments{"-c", "-x", "c++-header", prelude}, "", "prelude.h.gch"};
    if (isClang()) {
        recipe.arguments = recipe.arguments + Arguments{"-Xclang", "-fno-pch-timestamp"};
    }
    try {
        return cache_.compile(recipe).replace_extension();
    } catch (const CompileError&) {
        return prelude;
    }
}

fs::path Toolchain::compileOwn(const Recipe& recipe) const {
    try {
        return cache_.compile(recipe);
    } catch (const CompileError& error) {
        throw Refusal(std::string("the judge's own driver does not compile:\n") + error.what());
    }
}

// Leaks are not failures. Every kind of crash gets a stack trace, which gives the solution's line.
// On macOS the sanitizers would otherwise abort, and warn about the system's allocator.
std::vector<std::string> sanitizerSettings() {
    return {
        "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:detect_stack_use_after_return=1:"
        "abort_on_error=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:color="
        "never",
        "UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=0:color=never", "MallocNanoZone=0"};
}
