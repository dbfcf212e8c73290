// Turns a solution's file into programs, with the best that the compiler offers.
#pragma once

#include "runner/build_cache.h"

struct Source {
    std::string path;
    std::string text;
};

struct Program {
    fs::path executable;
    bool sanitized = false;
};

// One program for each pass. Without sanitizers they are the same.
struct Programs {
    Program plain;
    Program checked;
};

class Toolchain {
public:
    explicit Toolchain(const std::string& compiler);

    bool hasSanitizers() const;

    // Both throw CompileError when the solution is at fault.
    Program build(const Source& solution, bool sanitized) const;
    Programs buildBoth(const Source& solution, bool sanitize) const;

private:
    bool supports(const Arguments& flags) const;

    BuildCache cache_;
    std::string standard_;
    Arguments plainLinkFlags_;
};

// What a program's sanitizers need in its environment.
std::vector<std::string> sanitizerSettings();
