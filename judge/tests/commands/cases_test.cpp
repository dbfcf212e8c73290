// The shipped cases are right, pass the right solutions and catch the wrong ones.
#include <cstdlib>

#include "formats/formats.h"
#include "problem/puzzle.h"
#include "tests/workspace.h"

namespace {

// Without cases/added, which is the user's.
struct ShippedCases : Workspace {
    std::string folder = path("cases");

    ShippedCases() {
        fs::create_directory(folder);
        for (const std::string part : {"edge", "examples", "large", "small", "traps"}) {
            fs::create_directory_symlink(fs::absolute("cases/" + part), folder + "/" + part);
        }
    }
};

}  // namespace

TEST_SUITE_BEGIN("cases");

TEST_CASE_FIXTURE(ShippedCases,
                  "every case has a note and the oracle's answer, and fits LeetCode") {
    const CaseSet set = loadCases({folder});
    CHECK(set.refusals.empty());
    CHECK(set.warnings.empty());
    for (const Case& entry : set.cases) {
        CAPTURE(entry.name);
        CHECK_FALSE(entry.note.empty());
        CHECK(fitsLeetCode(entry.puzzle));
        CHECK(entry.expected == oracleAnswer(entry.puzzle));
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
    for (const std::string& file : shipped)
        CHECK_MESSAGE((readText(path(file)) == readText(file)), file);
}

TEST_CASE_FIXTURE(ShippedCases, "the six solutions are accepted within half the time limit") {
    const Run run = judge({"SOLUTION=solution", "CASES=" + folder, "TIME_LIMIT_MS=1000"});
    CHECK_MESSAGE(run.status == 0, run.output);
    CHECK(run.report.size() == 6);
}

TEST_CASE_FIXTURE(ShippedCases, "each wrong solution gets its folder's verdict") {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator("judge/tests/wrong")) {
        if (entry.is_directory()) continue;
        const Run run = judge({"SOLUTION=" + entry.path().string(), "CASES=" + folder,
                               "FAIL_FAST=1", "SANITIZE=0", "TIME_LIMIT_MS=1000"});
        CHECK_MESSAGE(run.report["verdict"] == entry.path().parent_path().filename().string(),
                      run.output);
    }
}

TEST_SUITE_END();
