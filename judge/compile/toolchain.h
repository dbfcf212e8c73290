// Turns a solution's file into programs.
#pragma once

#include "compile/compiler.h"
#include "diagnose/submitting.h"

struct Program {
    Output executable;  // its messages are the compiler's warnings
    Build build = Build::Plain;
    Extras extras{};
};

// One program for each pass. Without sanitizers they are the same.
struct Programs {
    Program plain;
    Program checked;
};

// The standard headers are most of a compile. Precompiling them takes as long as three compiles
// and 130 MB, so it pays only for a file that is being edited.
enum class Precompile { AtOnce, FromTheSecondCompile };

class Toolchain {
public:
    // `announce` is called, from any thread, before the long wait of precompiling.
    explicit Toolchain(
        Compiler compiler, Precompile precompile = Precompile::AtOnce,
        std::function<void()> announce = [] {});

    const Compiler& compiler() const { return compiler_; }

    // Both throw CompileError when the solution is at fault.
    Program build(const Source& solution, Build build) const;
    Programs buildBoth(const Source& solution, Build secondPass) const;

private:
    Compiler compiler_;
    Precompile precompile_;
    std::function<void()> announce_;
};
