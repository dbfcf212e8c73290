// The shipped cases are right, pass the right solutions and catch the wrong ones. All of these are
// left to CI, since a user may put any valid case in these folders.
#include <cstdlib>
#include <map>

#include "explain/explain.h"
#include "formats/formats.h"
#include "run/run.h"
#include "tests/workspace.h"

namespace {

// Without cases/added, which is the user's. The limits are tighter than the usual ones.
Trials shippedCases(int timeLimitMs = 1000) {
    constexpr int memoryLimitMb = 96;  // with room for a full stack
    CaseSet set =
        loadCases({"cases/examples", "cases/edge", "cases/traps", "cases/small", "cases/large"});
    CHECK(set.errors.empty());
    CHECK(set.warnings.empty());
    return makeTrials(set.cases, {timeLimitMs, memoryLimitMb});
}

Program plainBuildOf(const fs::path& file) {
    return Toolchain(compilerOfClone()).build({file, readText(file)}, Build::Plain);
}

}  // namespace

TEST_SUITE_BEGIN("cases");

TEST_CASE("every case has a note and the oracle's answer, and fits LeetCode") {
    for (const SharedTrial& trial : shippedCases()) {
        CAPTURE(trial->name);
        CHECK_FALSE(trial->note.empty());
        CHECK(fitsLeetCode(trial->puzzle));
        CHECK(trial->expected == trial->oracle);
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "the generator writes its cases byte for byte, and names a stale file") {
    const std::string generator = getEnv("GENERATOR");
    REQUIRE_MESSAGE(!generator.empty(), "run the tests with make test");
    const std::string stale = write("cases/large/stale.json", oneStepCase('b'));
    const Run run = runProgram({generator, path("cases")});
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, "stale.json is not a generated case");
    fs::remove(stale);

    const Strings shipped = caseFilesIn({"cases/small", "cases/large"});
    CHECK(filesIn("cases/small").size() + filesIn("cases/large").size() == shipped.size());
    for (const std::string& file : shipped) {
        CHECK_MESSAGE((readText(path(file)) == readText(file)), file);
    }
}

TEST_CASE("our solution is accepted within half the time limit, and with no remark") {
    for (const std::string folder : {"examples", "edge", "traps", "small", "large"}) {
        const Run run =
            runProgram(productCommand("judge", {"CASES=cases/" + folder, "TIME_LIMIT_MS=1000"}));
        CHECK_MESSAGE(run.status == 0, run.output);
        CHECK_NEVER_SAYS(run.output, "remark");
    }
}

// Their second pass takes a minute, and is left to .ci/run.
TEST_CASE("each classic solution is accepted within half the time limit") {
    const Trials cases = shippedCases();
    for (const fs::path& file : fs::directory_iterator("solution/classic")) {
        SUBCASE(file.c_str()) {
            const Results results = firstPass(plainBuildOf(file), cases, Stop::Never);
            CHECK_MESSAGE(Totals(results).accepted == cases.size(), file);
        }
    }
}

TEST_CASE("each wrong solution gets its folder's verdict, its own mistake, and only true remarks") {
    const std::map<std::string, Lines> remarks{
        {"a_star_marks_on_push", {"are 1 too large."}},
        {"endless_recursion", {"even on a list of only", "calls itself"}},
        {"no_visited_mark", {"even on a list of only"}},
        {"queue_never_popped", {"even on a list of only"}},
        {"table_of_every_word", {"even on a list of only"}},
        {"word_used_up_early", {"are 0."}},
        {"counts_steps", {"are 1 too small."}},
        {"counts_one_too_many", {"are 1 too large."}},
        {"no_ladder_not_zero", {"are -1."}},
        {"begin_word_required", {"are 0."}},
        {"position_left_out", {"are 0."}},
        {"push_forgotten", {"are 0."}},
        {"depth_first", {"are too large."}},
        {"end_word_not_required", {"are too large."}},
        {"length_for_each_word", {"are too large."}},
        {"length_in_a_byte", {"are too small."}},
        {"never_moves_away", {"are 0."}},
        {"one_letter_special_case", {"are 3."}},
        {"turns_by_word", {"are 1 too large."}}};
    const Trials usual = shippedCases();
    const Trials quick = shippedCases(300);  // for those that would never end
    if (lacksSanitizers()) return;
    Judge judge{Toolchain(compilerOfClone())};
    for (const fs::path& file : fs::recursive_directory_iterator("judge/tests/wrong")) {
        if (fs::is_directory(file)) continue;
        CAPTURE(file);
        const std::string verdict = file.parent_path().filename();
        judge.secondBuild = verdict == "RE" ? Build::Sanitized : Build::Plain;
        const JudgedSolution judged = withExplanation(
            judge.run({file, readText(file)}, verdict == "TLE" ? quick : usual), "");
        CHECK(codeOf(judged.verdict()) == verdict);
        // Whether a solution's growth is clear depends on the machine.
        const Lines measured =
            filter(judged.explanation.remarksOnFault,
                   [](const std::string& remark) { return !contains(remark, "grows like"); });
        const Lines wanted = remarks.count(file.stem()) != 0 ? remarks.at(file.stem()) : Lines();
        REQUIRE_MESSAGE(measured.size() == wanted.size(), join(measured, "\n"));
        for (size_t i = 0; i < wanted.size(); ++i) CHECK_SAYS(measured[i], wanted[i]);
        const bool repeatsAlone =
            (verdict == "WA" || verdict == "RE") && file.stem() != "seen_is_static";
        CHECK(judged.smallest.has_value() == repeatsAlone);
        const std::string name = file.stem();
        const bool isKnown =
            countIf(knownMistakes(), [&](const Mistake& known) { return known.name == name; }) > 0;
        REQUIRE(judged.mistakes.size() == (isKnown ? 1 : 0));
        if (isKnown) CHECK(judged.mistakes[0].name == name);
    }
}

TEST_CASE("the list of shipped files is complete") {
    Lines files =
        caseFilesIn({"cases/edge", "cases/examples", "cases/large", "cases/small", "cases/traps"});
    for (std::string& file : files) file = fs::path(file).lexically_relative("cases");
    CHECK(files == splitLines(readText("cases/.shipped")));
}

TEST_SUITE_END();
