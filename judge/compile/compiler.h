// The user's compiler: what it can do on this machine, and the flags for each kind of build.
#pragma once

#include <optional>

#include "compile/build_cache.h"
#include "support/text.h"

enum class Build { Plain, Sanitized, Debug, SanitizedDebug };

inline bool isSanitized(Build build) {
    return build == Build::Sanitized || build == Build::SanitizedDebug;
}
inline bool isForDebugger(Build build) {
    return build == Build::Debug || build == Build::SanitizedDebug;
}

class Compiler {
public:
    Compiler(const std::string& command, const fs::path& driverFolder, const fs::path& cacheFolder);

    const BuildCache& cache() const { return cache_; }
    const fs::path& driverFolder() const { return driverFolder_; }
    bool isClang() const { return contains(cache_.compilerVersion(), "clang"); }
    bool hasSanitizers() const;

    // Whether the user has told it to look for headers in further folders.
    bool hasOwnIncludePath() const { return hasOwnIncludePath_; }

    Arguments compileFlags(Build build) const;
    Arguments linkFlags(Build build) const;

private:
    enum class Remember { OnlyAHang, AnyFailure };  // for a day

    // Why a trial program with these flags cannot be built or run; nothing if it can.
    std::optional<std::string> failureWith(const Arguments& flags,
                                           Remember remember = Remember::OnlyAHang) const;

    fs::path driverFolder_;
    BuildCache cache_;
    bool hasOwnIncludePath_;
    std::string standard_ = "-std=c++2b";  // old and new compilers alike know C++23 by this name
    Arguments plainLinkFlags_;
};

// What a program's sanitizers need in its environment.
Lines sanitizerSettings(const std::string& overrides = "");
