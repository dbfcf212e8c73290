// Turns a solution's file into programs, with the best that the compiler offers.
#pragma once

#include <optional>

#include "compile/build_cache.h"

enum class Build { Plain, Sanitized, Debug };

struct Program {
    fs::path executable;
    Build build = Build::Plain;
    std::string warnings{};  // as the compiler printed them
};

// One program for each pass. Without sanitizers they are the same.
struct Programs {
    Program plain;
    Program checked;
};

struct Places {
    fs::path shipped;  // holds judge/driver, solution and cases
    fs::path cache;
};

class Toolchain {
public:
    Toolchain(const Places& places, const std::string& compiler);

    bool hasSanitizers() const;

    // Both throw CompileError when the solution is at fault.
    Program build(const Source& solution, Build build) const;
    Programs buildBoth(const Source& solution, Build secondPass) const;

private:
    enum class Remember { OnlyAHang, AnyFailure };  // for a day

    // Why a program with these flags cannot be built or run; nothing if it can.
    std::optional<std::string> objectionTo(const Arguments& flags,
                                           Remember remember = Remember::OnlyAHang) const;
    fs::path precompiledPrelude(const Arguments& flags) const;
    bool isClang() const { return contains(cache_.compilerVersion(), "clang"); }
    Arguments compileFlags(Build build) const;
    Arguments linkFlags(Build build) const;
    fs::path compileOwn(const Recipe& recipe) const;

    BuildCache cache_;
    fs::path driverFolder_;
    fs::path ownSolution_;
    std::string standard_;
    Arguments plainLinkFlags_;
};

// What a program's sanitizers need in its environment.
std::vector<std::string> sanitizerSettings();
