// What the manual says of a run's verdict, its exit code and its report.
#include "commands/commands.h"
#include "formats/formats.h"
#include "tests/workspace.h"

namespace {

JudgedSolution judgedAs(const std::vector<Verdict>& verdicts) {
    JudgedSolution judged{{"a.cpp", ""}};
    for (const Verdict verdict : verdicts) {
        judged.results.push_back(
            {std::make_shared<Trial>(Case{{"a", "b", {"b"}}, "a.json", "", 7}), verdict});
    }
    return judged;
}

JudgedSolution refused() {
    JudgedSolution judged = judgedAs({Verdict::WA});
    judged.errors = {{"a.json: is empty"}};
    return judged;
}

int exitCodeFor(const JudgedSolutions& attempts) {
    return static_cast<int>(finish(attempts, {"judge", {"word-ladder"}}));
}

}  // namespace

TEST_SUITE_BEGIN("outcome");

TEST_CASE("a run's verdict is CE, else INVALID, else the first failing case's") {
    CHECK(judgedAs({Verdict::AC, Verdict::TLE, Verdict::WA, Verdict::RE}).verdict() ==
          Verdict::TLE);
    JudgedSolution judged = refused();
    CHECK(judged.verdict() == Verdict::INVALID);
    judged.compileError = "error";
    CHECK(judged.verdict() == Verdict::CE);
}

TEST_CASE("the exit code is 0 for AC, 1 for the solution's fault and 2 for any other") {
    CHECK(exitCodeFor({judgedAs({Verdict::AC})}) == 0);
    for (const Verdict fault :
         {Verdict::WA, Verdict::TLE, Verdict::MLE, Verdict::OLE, Verdict::RE, Verdict::CE}) {
        CHECK(exitCodeFor({judgedAs({fault})}) == 1);
    }
    CHECK(exitCodeFor({refused()}) == 2);
}

TEST_CASE("with several files, the exit code is the worst one's, wherever it stands") {
    const JudgedSolution right = judgedAs({Verdict::AC});
    const JudgedSolution wrong = judgedAs({Verdict::WA});
    CHECK(exitCodeFor({wrong, right}) == 1);
    CHECK(exitCodeFor({right, wrong}) == 1);
    CHECK(exitCodeFor({wrong, refused(), right}) == 2);
}

TEST_CASE("with a report, no run ends early") {
    const Strings arguments = productCommand("judge", {"REPORT=report.json", "SANITIZE=0"});
    CHECK(makeJudge(makeSettings(parseArguments(arguments))).stop == Stop::Never);
}

TEST_CASE("the report gives a case's own expected, its figures, and a reason if it failed") {
    JudgedSolution judged = judgedAs({Verdict::AC, Verdict::RE});
    judged.results[0].timeMs = 1.5;
    judged.results[0].memoryMb = 2.5;
    judged.results[0].actual = 7;
    judged.results[1].cause = "crashed";
    const Json cases = Json::parse(formatReport(judged))["cases"];
    CHECK(cases[0] == Json::parse(R"({"name": "a.json", "verdict": "AC", "expected": 7, "actual": 7,
                                      "timeMs": 1.5, "memoryMb": 2.5})"));
    CHECK(cases[1]["reason"] == "crashed");
    CHECK(cases[1]["actual"].is_null());
}

TEST_CASE("the report has every remark, each on one line") {
    JudgedSolution judged = judgedAs({Verdict::WA});
    judged.explanation.remarksOnFault = {"At a line:\ncode"};
    judged.explanation.remarksOnSubmitting = {"It prints."};
    judged.explanation.advice = "Perhaps.";
    CHECK(Json::parse(formatReport(judged))["remarks"] ==
          Strings{"At a line: code", "It prints.", "Perhaps."});
}

TEST_CASE("the report has the line of a crash, and each mistake with its fix") {
    const auto remarksOn = [](const JudgedSolution& judged) {
        return Json::parse(formatReport(withExplanation(judged, "lesson")))["remarks"];
    };
    JudgedSolution judged = judgedAs({Verdict::RE});
    judged.solution.text = "int a;\n  a += 1;";
    judged.results[0].crash = parseCrash("a.cpp:2:5: runtime error: overflow\n", judged.solution);
    CHECK(remarksOn(judged) == Strings{"At a.cpp:2: runtime error: overflow: a += 1;"});

    judged = judgedAs({Verdict::WA});
    judged.results[0].actual = 1;
    judged.mistakes = Mistakes(4, {"file", "slips", "Do not slip", 0, judged.results[0]});
    CHECK(remarksOn(judged) ==
          Strings(4, R"(It slips: "a" (not listed) to "b" (listed) gives 1, not 2. Do not slip.)"));
}

TEST_SUITE_END();
