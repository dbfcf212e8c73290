// A report never costs the user a file.
#include "tests/workspace.h"

namespace {

struct Reporting : Workspace {
    Run reportTo(const std::string& file, const Strings& more = {}) const {
        return runProgram(
            productCommand("judge", Strings{rightSolution, hitCog, "REPORT=" + file} + more));
    }

    bool holdsNewReport(const std::string& file) const {
        return contains(readText(file), "hit-cog.json");
    }
};

// As the first release wrote it.
const char* const oldestReport =
    R"({"solution": "a.cpp", "verdict": "AC", "cases": [], "errors": []})";

}  // namespace

TEST_SUITE_BEGIN("report");

TEST_CASE_FIXTURE(Reporting, "a report is refused over any other file, before any work") {
    for (const std::string& text : Strings{solutionThat("return 2;"), oneStepCase('b'), "[]", "\n",
                                           R"({"solution": "mine", "verdict": "good"})"}) {
        const Run run = reportTo(write("mine", text));
        CHECK(run.status == 2);
        CHECK_SAYS(run.output, "is not a report, so it is left as it is");
        CHECK_NEVER_SAYS(run.output, "Judging");
        CHECK(readText(path("mine")) == text);
    }
}

TEST_CASE_FIXTURE(Reporting, "no way to a user's file lets a report replace it") {
    const std::string file = write("a.cpp", "mine");
    fs::create_symlink("a.cpp", path("link"));
    SUBCASE("a missing folder") { CHECK(reportTo(path("missing/../a.cpp")).status == 2); }
    SUBCASE("a link") { CHECK(reportTo(path("link")).status == 2); }
    SUBCASE("both") { CHECK(reportTo(path("missing/../link")).status == 2); }
    SUBCASE("a refused option") { CHECK(reportTo(file, {"SANITIZE=maybe"}).status == 2); }
    CHECK(readText(file) == "mine");
    CHECK(filesIn("") == Strings{"a.cpp", "link"});
}

TEST_CASE_FIXTURE(Reporting, "a report replaces an empty file, or a report of any release") {
    for (const std::string& text :
         Strings{"", oldestReport, "[" + std::string(oldestReport) + "]"}) {
        CHECK(reportTo(write("report", text)).status == 0);
        CHECK(holdsNewReport(path("report")));
    }
    CHECK(reportTo(path("report")).status == 0);
}

TEST_CASE_FIXTURE(Reporting, "a report on standard output is alone there, through make too") {
    for (const std::string name : {"-", "/dev/stdout"}) {
        const ChildStatus status =
            Process(launchOf({"make", "judge", rightSolution, hitCog, "REPORT=" + name}))
                .finish(generousQuota);
        CHECK(Json::parse(status.output)["verdict"] == "AC");
        CHECK_SAYS(status.errors, "1 of 1 case accepted");
    }
    CHECK_FALSE(fs::exists("-"));
}

TEST_CASE_FIXTURE(Reporting, "a report on standard output goes to the end of a log") {
    const std::string log = write("log", "earlier\n");
    const Strings command = productCommand("judge", {rightSolution, hitCog, "REPORT=/dev/stdout"});
    CHECK(runProgram(Strings{"sh", "-c", R"(exec "$@" >>"$0")", log} + command).status == 0);
    CHECK(startsWith(readText(log), "earlier\n{"));
    CHECK(holdsNewReport(log));
}

TEST_CASE_FIXTURE(Reporting, "a report that cannot be written whole leaves the earlier one") {
    const std::string report = write("report", oldestReport);
    REQUIRE(reportTo("/dev/null").status == 0);  // so that nothing is left to compile
    const Run run =
        runUnder("ulimit -f 4",
                 productCommand("judge", {rightSolution, "CASES=cases/small/one-or-two-listed.json",
                                          "REPORT=" + report}));
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, report + ": cannot be written");
    CHECK(readText(report) == oldestReport);
    CHECK(filesIn("") == Strings{"report"});
}

TEST_SUITE_END();
