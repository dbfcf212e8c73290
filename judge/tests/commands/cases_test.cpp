// The shipped cases are right, pass the right solutions and catch the wrong ones.
#include <cstdlib>

#include "formats/formats.h"
#include "problem/puzzle.h"
#include "run/passes.h"
#include "tests/workspace.h"

namespace {

// Without cases/added, which is the user's. The large ones come last, so that a wrong solution
// which fails a small one is spared them. The time limit is half the usual one.
Cases shippedCases() {
    CaseSet set =
        loadCases({"cases/examples", "cases/edge", "cases/traps", "cases/small", "cases/large"});
    CHECK(set.refusals.empty());
    CHECK(set.warnings.empty());
    for (Case& entry : set.cases) entry.prepare({1000, {}});
    return std::move(set.cases);
}

Programs plainBuildOf(const fs::path& file) {
    return Toolchain({".", "build/cache"}, testedCompiler())
        .buildBoth({file, readText(file)}, Build::Plain);
}

Verdict verdictOn(Cases cases) { return Judgement{{}, std::move(cases)}.verdict(); }

}  // namespace

TEST_SUITE_BEGIN("cases");

TEST_CASE("every case has a note and the oracle's answer, and fits LeetCode") {
    for (const Case& entry : shippedCases()) {
        CAPTURE(entry.name);
        CHECK_FALSE(entry.note.empty());
        CHECK(fitsLeetCode(entry.puzzle));
        CHECK(entry.expected == entry.oracle);
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "the generator writes its cases byte for byte, and names a stale file") {
    const std::string generator = environmentVariable("GENERATOR");
    REQUIRE_MESSAGE(!generator.empty(), "run the tests with make test");
    const std::string stale = write("cases/large/stale.json", oneStepCase('b'));
    const Run run = runProgram({generator, path("cases")});
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, "stale.json is not a generated case");
    fs::remove(stale);

    const Strings shipped = loadCases({"cases/small", "cases/large"}).files;
    CHECK(filesIn("cases/small").size() + filesIn("cases/large").size() == shipped.size());
    for (const std::string& file : shipped) {
        CHECK_MESSAGE((readText(path(file)) == readText(file)), file);
    }
}

TEST_CASE("our solution is accepted in both passes") {
    for (const std::string folder : {"examples", "edge", "traps", "small", "large"}) {
        const Run run =
            runProgram(productCommand("judge", {"CASES=cases/" + folder, "TIME_LIMIT_MS=1000"}));
        CHECK_MESSAGE(run.status == 0, run.output);
    }
}

// Their second pass takes a minute, and is left to .ci/run.
TEST_CASE("each classic solution is accepted within half the time limit") {
    Cases cases = shippedCases();
    for (const fs::path& file : fs::directory_iterator("solution/classic")) {
        firstPass(plainBuildOf(file), cases, Stop::Never);
        CHECK_MESSAGE(Tally(cases).accepted == cases.size(), file);
    }
}

TEST_CASE("each wrong solution gets its folder's verdict") {
    const Cases shipped = shippedCases();
    for (const fs::path& file : fs::recursive_directory_iterator("judge/tests/wrong")) {
        if (fs::is_directory(file)) continue;
        const Programs programs = plainBuildOf(file);
        Cases cases = shipped;
        if (file.parent_path().filename() == "TLE") {  // these would never end
            for (Case& entry : cases) entry.limits.timeMs = 300;
        }
        firstPass(programs, cases, Stop::AtFirstFailure);
        const bool keepsState = contains(file.string(), "static");
        if (keepsState) secondPass(programs, cases, Stop::AtFirstFailure);
        CHECK_MESSAGE(codeOf(verdictOn(cases)) == file.parent_path().filename().string(), file);
    }
}

TEST_SUITE_END();
