#include "compile/toolchain.h"

#include "process/control.h"
#include "process/process.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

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

// The solution keeps its own file name and line numbers, and its main() is set aside.
std::string translationUnit(const Source& solution) {
    return "#define main ladderJudgeUnusedMain\n" + lineDirective(solution.path) + solution.text +
           "\n\n" + lineDirective("(the judge's call, after the last line)") +
           "const LadderJudgeEntry ladderJudgeEntry = ladderJudgeCall<Solution>;\n";
}

}  // namespace

Toolchain::Toolchain(const std::string& compiler)
    : cache_("build/cache", compiler), driverFolder_(cache_.copyOf("judge/driver")) {
    // Old and new compilers alike know C++23 and C++20 by these names.
    standard_ = supports({"-std=c++2b"}) ? "-std=c++2b" : "-std=c++2a";
    if (standard_ == "-std=c++2a" && !supports({standard_})) {
        throw Refusal("CXX=" + compiler + " cannot build a C++17 program");
    }
    // Loading the shared C++ library would be most of the cost of a small case.
    const Arguments staticLibrary{"-static-libstdc++", "-static-libgcc", "-s", "-Wl,--gc-sections"};
    if (supports(staticLibrary)) plainLinkFlags_ = staticLibrary;
}

bool Toolchain::hasSanitizers() const { return supports(sanitizerFlags()); }

bool Toolchain::supports(const Arguments& flags) const {
    constexpr Budget budget{10'000, 10'000, 1024, 65536};
    try {
        const fs::path probe =
            cache_.compile({flags, "int main() { try { throw 0; } catch (int) { return 0; } }"});
        return Process({{probe}, sanitizerSettings()}).finish(budget).exitedCleanly();
    } catch (const CompileError&) {
        return false;
    }
}

Program Toolchain::build(const Source& solution, Build build) const {
    Arguments flags{standard_, "-O2", "-w", "-pthread", "-idirafter", driverFolder_ / "fallback"};
    if (build == Build::Sanitized) flags = flags + sanitizerFlags();

    // The judge's own standard has the lighter headers.
    const Recipe driver{flags + Arguments{"-std=c++17", "-c", driverFolder_ / "driver.cpp"}, "",
                        "driver.o"};
    // Precompiling takes as long as three compiles, so a first look at our own solution skips it.
    const bool precompiles = cache_.hasTried(driver) || solution.path != "solution/solution.cpp";

    Recipe recipe{build == Build::Plain ? flags + plainLinkFlags_ : flags,
                  translationUnit(solution)};
    const fs::path folder = fs::absolute(solution.path).parent_path();
    recipe.arguments = recipe.arguments + Arguments{"-iquote", folder, compileOwn(driver)};
    recipe.moreArguments = [&] {
        return Arguments{"-include",
                         precompiles ? precompiledPrelude(flags) : driverFolder_ / "prelude.h"};
    };
    try {
        return {cache_.compile(recipe), build};
    } catch (CompileError& error) {
        error.file = solution.path;
        throw;
    }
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
    Recipe recipe{flags + Arguments{"-x", "c++-header", prelude}, "", "prelude.h.gch"};
    if (contains(cache_.compilerVersion(), "clang")) {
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
std::vector<std::string> sanitizerSettings() {
    return {
        "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:detect_stack_use_after_return=1:"
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:color=never",
        "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
}
