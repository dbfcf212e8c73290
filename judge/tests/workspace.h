// A scratch folder, and the product run on it as a user would run it.
#pragma once

#define DOCTEST_CONFIG_SUPER_FAST_ASSERTS  // fast to compile
#include <doctest/doctest.h>

#include <functional>
#include <nlohmann/json.hpp>

#include "problem/result.h"
#include "process/process.h"
#include "toolchain/compiler.h"

using Json = nlohmann::json;
using Strings = std::vector<std::string>;

// It is seldom checked, since checking at the usual rate takes a tenth of a core.
constexpr ProcessQuota generousQuota{600'000, 8192, size_t{64} << 20, 200};

// Not the whole folder, to which a user may have added cases.
constexpr const char* hitCog = "CASES=cases/examples/hit-cog.json";

// Not solution.cpp, which may be the user's.
constexpr const char* rightSolution = "SOLUTION=solution/classic/plain_bfs.cpp";

constexpr const char* misbehaves = "SOLUTION=judge/tests/attempts/misbehaves.cpp";

// Marks a test that takes seconds, or that a user's own solution or cases may fail. A plain
// `make test` leaves those to .ci/run, and does not even compile the suites in slow/.
inline doctest::description slow() { return doctest::description("slow"); }

// The usual terminal's.
constexpr size_t screenHeight = 24;

// The rows that the output takes there. It fails the test if one is too wide.
size_t countRows(const std::string& output);

struct Run {
    int status;  // the exit status, or 128 plus the signal
    std::string output;
    Json report{};
};

// The tests' own make variables are kept from it, except for the compiler.
Launch launchOf(const Strings& command);
Run runLaunch(const Launch& launch);
Run runProgram(const Strings& command);

// After a shell command such as ulimit.
Run runUnder(const std::string& setUp, const Strings& command);

// Returns once it has stopped, as after Ctrl-Z.
void waitForPause(const Process& job);

bool waitUntil(const std::function<bool()>& condition);

std::string testedCompiler();
Compiler compilerOfClone();

// build/judge with a command and its settings.
Strings productCommand(const std::string& command, const Strings& settings);

// Whether a test has to stop for want of a tool. That is shown, and in CI it is a failure.
constexpr const char* skipMark = "This machine lacks ";
bool lacks(const std::string& tool, bool isThere);
bool lacksSanitizers();
bool lacksIteratorChecks();  // libc++ has none, so this is no failure in CI

// Its path is the same on every run of a test, so that a second run finds its builds in the cache.
class Workspace {
public:
    Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    std::string path(const std::string& name) const { return folder_ / name; }
    std::string write(const std::string& name, const std::string& text) const;
    std::string writeScript(const std::string& name, const std::string& commands) const;
    Strings filesIn(const std::string& folder) const;

    // A value for CXX: the usual compiler, behind one branch of a shell's `case` on its arguments.
    // It has few standard headers, which keeps its builds quick and small.
    std::string wrappedCompiler(const std::string& branch) const;

    // What the function prints.
    std::string captureOutput(const std::function<void()>& show) const;

    // Judges, and reads the report.
    Run judge(Strings settings) const;

private:
    OwnedFolder owned_;
    fs::path folder_;
};

// A bare Solution class with the given body for ladderLength.
std::string solutionThat(const std::string& body);

// A case whose answer is 2, from "a" to the given letter.
std::string oneStepCase(char letter, const std::string& moreFields = "");

// The same, with an endWord that names a fault of misbehaves.cpp.
std::string caseThat(const std::string& fault, const std::string& moreFields = "");

// Every mistake that the judge can name.
Mistakes knownMistakes();

// Every subset of `words` as the list, with every two of them as beginWord and endWord.
void forEveryPuzzle(const Words& words, const std::function<void(const Puzzle&)>& check);

// Also where the screen has wrapped the part, or laid it out in columns.
bool says(const std::string& text, const std::string& part);

void checkSays(const std::string& text, const std::string& part, bool isWanted, const char* file,
               int line);

#define CHECK_WHETHER_SAYS(text, part, wanted) checkSays(text, part, wanted, __FILE__, __LINE__)
#define CHECK_SAYS(text, part) CHECK_WHETHER_SAYS(text, part, true)
#define CHECK_NEVER_SAYS(text, part) CHECK_WHETHER_SAYS(text, part, false)
