// Compilers and debuggers: calling them, and reading what they say.
#pragma once

#include <optional>

#include "problem/crash.h"
#include "problem/source.h"
#include "process/process.h"
#include "toolchain/compiler.h"

// Where the clone or the installation that this program belongs to keeps its things.

struct Installation {
    fs::path root;  // holds judge/driver, solution and cases
    fs::path cache;
};

const Installation& installation();

// A path under that root. It stays relative if the root is the current folder.
std::string pathInInstallation(const std::string& path);

// The page that advice points to, with ~ for the home folder.
std::string lessonPath();

// A name, a number, a literal, a comment, or one other character. The text must not be empty.
std::string_view firstToken(std::string_view text);
std::vector<std::string_view> splitTokens(std::string_view text);

// The code with a plain space for each no-break or other Unicode space outside its literals.
std::string withPlainSpaces(std::string_view code);

struct StrayCharacter {
    size_t line;
    std::string name;  // such as: the character ； (U+FF1B)
};

// One that looks like C++ punctuation or cannot be seen, if it is what the compiler's error is
// about.
std::optional<StrayCharacter> findStrayCharacter(std::string_view code, size_t lineOfError,
                                                 std::string_view error);

// What would be sent to LeetCode: the part between an editor plug-in's markers, or else all of the
// file. Whatever is left out becomes blank, so that line numbers stay true.

Source submittedPart(const Source& file);

// Turns a solution's file into programs.

struct Program {
    CompiledFile executable;  // its messages are the compiler's warnings
    Build build = Build::Plain;
    Source solution{};
    Extras extras{};
};

// One program for each pass. Without sanitizers, both are the plain one.
struct Programs {
    Program plain;
    Program forSecondPass;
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

// Which debugger is opened, and what it is told.

enum class FirstStop { LadderLength, Finding };

// Replaces this process with a debugger that runs the launch. If `chosen` is empty, it takes the
// first debugger that is installed.
[[noreturn]] void execDebugger(Launch launch, FirstStop stop, const Source& solution,
                               const std::string& chosen);

// What the compiler and the linker say about a solution.

// The compiler's name for the line after the solution's last, where the judge calls it.
constexpr const char* judgesCall = "(the judge's call)";

struct Diagnostic {
    std::string place;  // "file:line:column"
    std::string text;   // from "error: " or "warning: " on
};

// `kind` is "error" or "warning".
std::vector<Diagnostic> parseDiagnostics(const std::string& kind, const std::string& messages,
                                         const Source& solution);

// The line of the solution that a place names, or 0.
size_t lineOf(const std::string& place, const Source& solution);

// Shortens type names to what people write: "string", not "std::__cxx11::basic_string<char>".
std::string withPlainTypes(std::string text);

Lines parseMissingSymbols(const std::string& messages);
bool hasTooLargeGlobals(const std::string& messages);

struct VariableArray {
    std::string name;
    std::string place;
    size_t line;
};

// The variable-length arrays that g++ has warned of.
std::vector<VariableArray> findVariableArrays(const std::string& messages, const Source& solution);

// Why the compiler failed, if it was the machine's fault, such as a full disk.
std::optional<std::string> machineFault(const std::string& messages, const std::string& source);
bool ranOutOfMemory(const std::string& messages);

// What a sanitizer or the C++ library says of a crash.

// Where the report starts in the output of a program that aborted, or that a sanitizer stopped.
// Both give the output's size if it has no report.
size_t libraryReportStart(std::string_view output);
size_t sanitizerReportStart(std::string_view output);

Crash parseCrash(const std::string& report, const Source& solution);
