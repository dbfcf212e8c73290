// The user's compiler: what it can do on this machine, and the flags for each kind of build.
#pragma once

#include <mutex>
#include <optional>

#include "toolchain/build_cache.h"

// Sanitized is quick to compile. SanitizedTimed is optimised as LeetCode's build is.
// CheckedIterators is SanitizedDebug with a check on every use of an iterator, which ASan cannot
// see inside the library. With it, gdb may be unable to print v[0] and v.size().
enum class Build { Plain, Sanitized, SanitizedTimed, Debug, SanitizedDebug, CheckedIterators };

inline bool isSanitized(Build build) { return build != Build::Plain && build != Build::Debug; }
inline bool isForDebugger(Build build) {
    return contains({Build::Debug, Build::SanitizedDebug, Build::CheckedIterators}, build);
}

// Which sanitizers work on this machine, and whether the C++ library can check indexes.
struct SanitizerSupport {
    Arguments flags{};      // for the sanitizers
    std::string missing{};  // those that do not work, by name
    std::string whyMissing{};
    Arguments indexCheckFlags{};  // empty if it cannot

    bool hasSanitizer() const { return !flags.empty(); }
    bool hasAsan() const;
};

class Compiler {
public:
    Compiler(const std::string& command, const fs::path& driverFolder, const fs::path& cacheFolder);

    const BuildCache& cache() const { return cache_; }
    const fs::path& driverFolder() const { return driverFolder_; }
    bool isClang() const { return contains(cache_.compilerVersion(), "clang"); }
    bool isForMac() const { return contains(cache_.compilerVersion(), "darwin"); }
    const SanitizerSupport& sanitizerSupport() const;

    // "compiler" or "C++ library"; empty if both are as new as LeetCode's.
    std::string partOlderThanLeetCodes() const;

    // Whether the user has told it to look for headers in further folders.
    bool hasOwnIncludePath() const { return hasOwnIncludePath_; }

    Arguments compileFlags(Build build) const;
    Arguments linkFlags(Build build) const;

private:
    enum class Remember { Nothing, OnlyAHang, AnyFailure };  // which failures are kept, for a day

    // The sanitizers are tried on first use, which may be from several threads.
    struct LazySupport {
        std::once_flag found;
        SanitizerSupport value;
    };

    // Why a trial program cannot be built or does not exit with 0; nothing if all goes well.
    std::optional<std::string> failureOf(const Recipe& probe, Remember remember) const;
    SanitizerSupport findSanitizerSupport() const;
    SanitizerSupport findSanitizers() const;
    Arguments findLibraryChecks() const;
    Arguments sanitizerFlags() const;

    std::shared_ptr<LazySupport> support_ = std::make_shared<LazySupport>();
    fs::path driverFolder_;
    BuildCache cache_;
    bool hasOwnIncludePath_;
    std::string standard_ = "-std=c++2b";  // old and new compilers alike know C++23 by this name
    bool linksStatically_ = false;
    Arguments plainLinkFlags_;
};

// No solution is likely to exit with this by itself.
constexpr int sanitizerExitCode = 173;

// What a program's sanitizers need in its environment.
Lines sanitizerSettings(const std::string& overrides = "");
