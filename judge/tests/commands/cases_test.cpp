// The shipped cases are right, pass the right solutions and catch the wrong ones.
#include <cstdlib>
#include <map>

#include "formats/case_files.h"
#include "run/judge.h"
#include "support/environment.h"
#include "tests/workspace.h"

namespace {

// Without cases/added, which is the user's. The limits are tighter than the usual ones.
Trials shippedCases(int timeLimitMs = 1000) {
    constexpr int memoryLimitMb = 64;
    CaseSet set =
        loadCases({"cases/examples", "cases/edge", "cases/traps", "cases/small", "cases/large"});
    CHECK(set.refusals.empty());
    CHECK(set.warnings.empty());
    return trialsOf(set.cases, {timeLimitMs, memoryLimitMb});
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
    const std::string generator = environmentVariable("GENERATOR");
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

TEST_CASE("our solution is accepted in both passes") {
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
        const Results results = firstPass(plainBuildOf(file), cases, Stop::Never);
        CHECK_MESSAGE(Tally(results).accepted == cases.size(), file);
    }
}

TEST_CASE("each wrong solution gets its folder's verdict, and a true remark or none") {
    const std::string tooLong = " wrong answers are too long: a ladder, but not the shortest.";
    const std::string repeats =
        "It runs out of time on 120 words, so it must be reaching the same "
        "words again and again. Mark each when it is first seen.";
    const std::map<std::string, Lines> remarks{
        {"table_of_every_word", {"only on words of 6 letters or more"}},
        {"debug_print_left_in", {"only on lists of "}},
        {"begin_word_assumed_listed", {"only when beginWord is not in wordList"}},
        {"queue_too_small", {"only on lists of "}},
        {"late_visited_mark", {repeats}},
        {"no_visited_mark", {"on 2 words, so it never ends"}},
        {"tries_every_ladder", {repeats}},
        {"a_star_marks_on_push", {tooLong}},
        {"alphabet_misses_z", {"are too long or 0", "only when a word has the letter 'z'"}},
        {"counts_steps", {"are 1 too small", "only when there is a ladder"}},
        {"depth_first", {tooLong}},
        {"end_word_assumed_last", {"only when endWord is listed, but not last"}},
        {"end_word_not_required", {"claim a ladder", "only when endWord is not in wordList"}},
        {"hash_as_equality", {}},
        {"length_in_a_byte", {"shorter than any ladder", "only when the answer is 1,526 or more"}},
        {"never_moves_away", {"are 0, where there is a ladder", "when the answer is 6 or more"}},
        {"one_letter_special_case", {tooLong, "only on words of 1 letter ("}},
        {"packing_too_narrow", {"only on words of 7 letters or more"}},
        {"seen_is_static", {}},
        {"turns_by_word", {tooLong}}};
    const Trials usual = shippedCases();
    const Trials hasty = shippedCases(300);  // for those that would never end
    const Judge judge{Toolchain(compilerOfClone()), Build::Plain};
    for (const fs::path& file : fs::recursive_directory_iterator("judge/tests/wrong")) {
        if (fs::is_directory(file)) continue;
        CAPTURE(file);
        const std::string verdict = file.parent_path().filename();
        const JudgedSolution judged =
            judge.judged({file, readText(file)}, verdict == "TLE" ? hasty : usual);
        CHECK(codeOf(judged.verdict()) == verdict);
        const Lines& wanted = remarks.at(file.stem());
        REQUIRE_MESSAGE(judged.diagnoses.size() == wanted.size(), joined(judged.diagnoses, "\n"));
        for (size_t i = 0; i < wanted.size(); ++i) CHECK_SAYS(judged.diagnoses[i], wanted[i]);
    }
}

TEST_SUITE_END();
