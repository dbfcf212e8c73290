#include "runner/toolchain.h"

#include "runner/parallel.h"
#include "runner/process.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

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

Toolchain::Toolchain(const std::string& compiler) : cache_(compiler) {
    for (const std::string standard : {"c++23", "c++2b", "c++20", "c++2a", "c++17"}) {
        if (!supports({"-std=" + standard})) continue;
        standard_ = standard;
        break;
    }
    if (standard_.empty()) throw Refusal("CXX=" + compiler + " cannot build a C++17 program");

    // Loading the shared C++ library would be most of the cost of a small case.
    const Arguments staticLibrary{"-static-libstdc++", "-static-libgcc"};
    if (supports(staticLibrary)) plainLinkFlags_ = staticLibrary;
}

bool Toolchain::hasSanitizers() const { return supports(sanitizerFlags()); }

bool Toolchain::supports(const Arguments& flags) const {
    constexpr Budget budget{10'000, 10'000, 1024, 65536};
    try {
        const fs::path probe =
            cache_.compile(flags, "int main() { try { throw 0; } catch (int) { return 0; } }");
        return Process({{probe}, sanitizerSettings()}).finish(budget).exitedCleanly();
    } catch (const CompileError&) {
        return false;
    }
}

Program Toolchain::build(const Source& solution, bool sanitized) const {
    Arguments flags{"-std=" + standard_, "-O2", "-w", "-pthread"};
    flags = flags + Arguments{"-idirafter", "judge/driver/fallback"};
    if (sanitized) flags = flags + sanitizerFlags();

    // The standard headers are most of a compile, so they are precompiled.
    fs::path driver;
    try {
        Arguments header{"-x", "c++-header", "judge/driver/prelude.h"};
        if (contains(cache_.compilerVersion(), "clang")) {
            header = header + Arguments{"-Xclang", "-fno-pch-timestamp"};  // content decides
        }
        fs::path prelude = cache_.compile(flags + header, "", ".gch");
        flags = flags + Arguments{"-include", prelude.replace_extension()};
        driver = cache_.compile(flags + Arguments{"-c", "judge/driver/driver.cpp"}, "", ".o");
    } catch (const CompileError& error) {
        throw Refusal(std::string("the judge's own driver does not compile:\n") + error.what());
    }

    if (!sanitized) flags = flags + plainLinkFlags_;
    const fs::path folder = fs::absolute(solution.path).parent_path();
    flags = flags + Arguments{"-iquote", folder, driver};
    try {
        return {cache_.compile(flags, translationUnit(solution)), sanitized};
    } catch (CompileError& error) {
        error.file = solution.path;
        throw;
    }
}

Programs Toolchain::buildBoth(const Source& solution, bool sanitize) const {
    std::vector<Program> programs(sanitize ? 2 : 1);
    inParallel(programs.size(),
               [&](size_t index) { programs[index] = build(solution, index == 1); });
    return {programs.front(), programs.back()};
}

// Leaks are not failures. Every kind of crash gets a stack trace, which gives the solution's line.
std::vector<std::string> sanitizerSettings() {
    return {
        "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:detect_stack_use_after_return=1:"
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:color=never",
        "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
}
