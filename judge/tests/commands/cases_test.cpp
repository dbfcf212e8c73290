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
        for (const std::string part : {"edge", "examples", "large", "traps"}) {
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

TEST_CASE_FIXTURE(Workspace, "the generator writes the large cases byte for byte") {
    const char* const generator = std::getenv("GENERATOR");
    REQUIRE_MESSAGE(generator != nullptr, "run the tests with make test");
    REQUIRE(runProgram({generator, path("large")}).status == 0);
    REQUIRE_FALSE(filesIn("large").empty());
    for (const std::string& name : filesIn("large")) {
        CHECK_MESSAGE((readText(path("large/" + name)) == readText("cases/large/" + name)), name);
    }
    for (const std::string& file : loadCases({"cases/large"}).files) {
        CHECK_MESSAGE(fs::exists(path("large") / fs::path(file).filename()), file);
    }
    write("large/stale.json", oneStepCase('b'));
    const Run stale = runProgram({generator, path("large")});
    CHECK(stale.status == 2);
    CHECK_SAYS(stale.output, "stale.json is not a generated case");
}

TEST_CASE_FIXTURE(ShippedCases, "the four solutions are accepted within half the time limit") {
    for (const std::string name :
         {"solution", "classic/graph_bfs", "classic/level_scan", "classic/two_ended"}) {
        const Run run =
            judge({"SOLUTION=solution/" + name + ".cpp", "CASES=" + folder, "TIME_LIMIT_MS=1000"});
        CHECK_MESSAGE(run.status == 0, run.output);
    }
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
