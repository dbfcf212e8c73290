#include "toolchain/compiler.h"

#include <algorithm>
#include <chrono>

#include "process/process.h"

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

// These catch an index that is past a vector's size but within its memory. Xcode 14 and 15 know
// only the older macro, and Xcode 26 rejects it.
std::vector<Arguments> libraryCheckFlags() {
    return {{"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"},
            {"-D_LIBCPP_ENABLE_ASSERTIONS=1"}};
}

constexpr const char* throwsAndCatches =
    "int main() { try { throw 0; } catch (int) { return 0; } }";

// It exits with 0 only if the library stops it.
constexpr const char* usesBadIndex = R"(
#include <signal.h>
#include <unistd.h>
#include <string_view>
int main() {
    const int stops[] = {SIGABRT, SIGILL, SIGTRAP};
    for (const int stop : stops) signal(stop, [](int) { _exit(0); });
    return std::string_view("abc", 1)[2];
})";

// g++ leaves the float cast out of "undefined". clang, and so LeetCode, does not.
constexpr const char* withUbsan = "-fsanitize=undefined,float-cast-overflow";
constexpr const char* withAsan = "-fsanitize=address";

// UBSan without its library: it stops the program, but cannot say why.
constexpr const char* asTraps = "-fsanitize-undefined-trap-on-error";

// macOS scans each new program as it first starts, so one slow start is not yet a hang.
ChildStatus runProbe(const fs::path& program) {
    constexpr ProcessQuota firstTry{2000, 1024, 65536};
    constexpr ProcessQuota secondTry{5000, 1024, 65536};
    const Launch launch{{program}, sanitizerSettings()};
    const ChildStatus first = Process(launch).finish(firstTry);
    return first.timedOut() ? Process(launch).finish(secondTry) : first;
}

constexpr const char* hangsAtStart = "it hangs as it starts";

// The folders in a list such as the PATH.
Lines splitFolders(const std::string& list) { return splitLines(replaceAll(list, ":", "\n")); }

std::string includePathVariables() { return getEnv("CPATH") + ":" + getEnv("CPLUS_INCLUDE_PATH"); }

// On a Mac, make sets CPATH to this folder. Elsewhere, compilers search it without being told.
bool environmentAddsIncludePath() {
    const auto isExtra = [](const std::string& folder) {
        return !folder.empty() && folder != "/usr/local/include";
    };
    return countIf(splitFolders(includePathVariables()), isExtra) > 0;
}

// The words of a command, and those in each file that one of them names as @file.
Arguments withFlagFilesRead(const std::string& command, int depth = 0) {
    constexpr int deepest = 8;  // a file may name itself
    Arguments words;
    for (const std::string& word : splitWords(command)) {
        words.push_back(word);
        if (word[0] != '@' || depth == deepest) continue;
        append(words, withFlagFilesRead(readBytes(word.substr(1)), depth + 1));
    }
    return words;
}

// A change to a file that CXX names must cause a new build: @file, --config=file, or a wrapper
// script, which may be on the PATH. The compiler does not list these among the files that it reads.
std::string hashFilesNamedIn(const Arguments& words) {
    Lines files;
    for (const fs::path folder : splitFolders(".:" + getEnv("PATH"))) {
        for (const std::string& word : words) {
            const fs::path file = folder / trimLeft(word.substr(word.find('=') + 1), "@");
            std::error_code missing;
            const std::string real = fs::canonical(file, missing);
            if (fs::is_regular_file(real, missing) && !contains(files, real)) files.push_back(real);
        }
    }
    return hashFiles(files);
}

// For the driver's folder. The compiler does not list its files if they are in a precompiled
// header.
std::string hashFolder(const fs::path& folder) {
    Lines files;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) files.push_back(file);
    std::sort(files.begin(), files.end());
    return hashFiles(files);
}

}  // namespace

bool SanitizerSupport::hasAsan() const { return contains(flags, std::string(withAsan)); }

Compiler::Compiler(const std::string& command, const fs::path& driverFolder,
                   const fs::path& cacheFolder)
    : driverFolder_(fs::canonical(driverFolder)),
      cache_(cacheFolder, command,
             hashFolder(driverFolder_) + hashFilesNamedIn(withFlagFilesRead(command)) +
                 includePathVariables()),
      hasOwnIncludePath_(environmentAddsIncludePath() ||
                         contains(toLower(join(withFlagFilesRead(command), " ")), " -i")) {
    if (failureOf({{standard_}, throwsAndCatches}, Remember::Nothing)) {
        standard_ = "-std=c++2a";
        if (const auto failure = failureOf({{standard_}, throwsAndCatches}, Remember::Nothing)) {
            throw MachineError("CXX=" + command + " cannot build a C++ program: " + *failure);
        }
    }
    // Loading shared libraries would be most of the time of a small case, so they are linked in.
    // Before glibc 2.34, threads work in a static program only if it has all of libpthread.
    const auto takeIfTheyWork = [&](Arguments flags) {
        append(flags, {"-s", "-Wl,--gc-sections"});
        if (failureOf({flags, throwsAndCatches}, Remember::AnyFailure)) return false;
        plainLinkFlags_ = flags;
        return true;
    };
    linksStatically_ =
        takeIfTheyWork({"-static", "-Wl,--whole-archive,-lpthread,--no-whole-archive"});
    if (!linksStatically_) takeIfTheyWork({"-static-libstdc++", "-static-libgcc"});
}

const SanitizerSupport& Compiler::sanitizerSupport() const {
    std::call_once(support_->found, [&] { support_->value = findSanitizerSupport(); });
    return support_->value;
}

SanitizerSupport Compiler::findSanitizerSupport() const {
    SanitizerSupport support;
    Arguments indexCheckFlags;
    inParallel(2, [&](size_t index) {
        if (index == 0) support = findSanitizers();
        if (index == 1) indexCheckFlags = findLibraryChecks();
    });
    support.indexCheckFlags = indexCheckFlags;
    return support;
}

Arguments Compiler::findLibraryChecks() const {
    for (const Arguments& flags : libraryCheckFlags()) {
        if (!failureOf({flags + Arguments{standard_}, usesBadIndex}, Remember::Nothing))
            return flags;
    }
    return {};
}

// Only a hang is remembered. Any other failure is tried again on each run, so that installing what
// was missing works at once.
SanitizerSupport Compiler::findSanitizers() const {
    const auto failureWith = [&](const Arguments& flags) {
        return failureOf({flags + Arguments{fixedAddress}, throwsAndCatches}, Remember::OnlyAHang);
    };
    const std::optional<std::string> failure = failureWith({withAsan, withUbsan});
    if (!failure) return {{withAsan, withUbsan}};
    const std::string why = splitLines(*failure + "\n")[0];
    const std::vector<SanitizerSupport> fallbacks{
        {{withAsan, withUbsan, asTraps}, "UBSan's messages", why},
        {{withUbsan}, "AddressSanitizer", why},
        {{withUbsan, asTraps}, "AddressSanitizer and UBSan's messages", why}};
    for (const SanitizerSupport& fallback : fallbacks) {
        const bool wouldHang = *failure == hangsAtStart && fallback.flags[0] == withAsan;
        if (!wouldHang && !failureWith(fallback.flags)) return fallback;
    }
    return {{}, "AddressSanitizer and UBSan", why};
}

std::string Compiler::partOlderThanLeetCodes() const {
    const std::vector<std::pair<std::string, std::string>> conditions{
        {"compiler", "__clang_major__ >= 19 || __GNUC__ >= 14"},
        {"C++ library", "_GLIBCXX_RELEASE >= 14"}};
    for (const auto& [part, isNewEnough] : conditions) {
        try {
            cache_.compile(
                {{"-E"}, "#include <cstddef>\n#if !(" + isNewEnough + ")\n#error older\n#endif\n"});
        } catch (const CompileError&) {
            return part;
        } catch (const MachineError&) {
            return "";  // this is only for advice, which must not cost a verdict
        }
    }
    return "";
}

std::optional<std::string> Compiler::failureOf(const Recipe& probe, Remember remember) const {
    const auto folder = cache_.folderFor(probe);
    const fs::path savedFailure = folder->path() / "failure";
    const auto dayAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    const bool hasSavedFailure =
        fs::exists(savedFailure) && fs::last_write_time(savedFailure) > dayAgo;
    if (hasSavedFailure && remember != Remember::Nothing) return readBytes(savedFailure);

    std::string failure;
    try {
        const ChildStatus status = runProbe(cache_.compile(probe).file);
        if (status.exitedCleanly()) return std::nullopt;
        failure = status.timedOut() ? hangsAtStart : "it fails as it starts. " + status.errors;
    } catch (const CompileError& error) {
        failure = error.what();
    }
    failure = printable(shorten(trim(failure), 400));
    const bool isKept = remember == Remember::AnyFailure ||
                        (remember == Remember::OnlyAHang && failure == hangsAtStart);
    if (isKept) writeText(savedFailure, failure);
    return failure;
}

// Most of these keep the solution's line in a stack trace. A tail call would leave no frame, and
// clang would merge the traps of several lines into one. Without its profiling flag, clang gives an
// inlined function only a short name.
Arguments Compiler::sanitizerFlags() const {
    Arguments flags =
        sanitizerSupport().flags + Arguments{"-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
                                             "-fno-optimize-sibling-calls", "-g1"};
    if (isClang()) {
        append(flags, {"-mllvm", "-enable-tail-merge=false", "-fdebug-info-for-profiling"});
    }
    // macOS finds no line in a function that was inlined.
    if (isForMac()) flags.emplace_back("-fno-inline");
    return sanitizerSupport().hasSanitizer() ? flags : Arguments();
}

Arguments Compiler::compileFlags(Build build) const {
    // char is signed on x86-64, where we take LeetCode to run, and unsigned on ARM Linux.
    Arguments flags{standard_, "-fsigned-char", "-pthread", "-idirafter",
                    driverFolder_ / "include"};
    flags = flags + warningFlags();
    if (build == Build::Plain) {
        // clang defines a macro for -static, so the precompiled header must have it too.
        if (linksStatically_) flags.emplace_back("-static");
        return flags + Arguments{"-O2"};
    }
    flags = flags + sanitizerSupport().indexCheckFlags +
            (isSanitized(build) ? sanitizerFlags() : Arguments());
    if (!isForDebugger(build)) return flags + Arguments{build == Build::Sanitized ? "-O1" : "-O2"};
    if (build == Build::CheckedIterators) flags.emplace_back("-D_GLIBCXX_DEBUG");
    if (isClang()) flags.emplace_back("-fstandalone-debug");  // or a string cannot be printed
    return flags + Arguments{"-O0", "-g2"};
}

// Only the plain build is linked statically. gdb needs the shared C++ library to print a vector.
Arguments Compiler::linkFlags(Build build) const {
    Arguments flags = build == Build::Plain ? plainLinkFlags_ : Arguments();
    if (isSanitized(build)) flags.emplace_back(fixedAddress);
#ifndef __APPLE__
    // A solution may have a main() too. The linker takes the first, which is the driver's.
    flags.emplace_back("-Wl,--allow-multiple-definition");
#endif
    return flags;
}

// A leak is not a failure. The handle_ settings give each kind of crash a stack trace, and so a
// line. For macOS, abort_on_error=0 keeps our exit code, and MallocNanoZone=0 silences a warning.
// Ubuntu sets DEBUGINFOD_URLS, with which a stack trace would wait for the network.
Lines sanitizerSettings(const std::string& overrides) {
    const std::string shared =
        ":handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:abort_on_error=0:"
        "color=never:exitcode=" +
        std::to_string(sanitizerExitCode) + ":" + overrides;
    return {"ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:detect_stack_use_after_return=1" +
                shared,
            "UBSAN_OPTIONS=print_stacktrace=1" + shared, "MallocNanoZone=0", "DEBUGINFOD_URLS="};
}
