#include "commands/commands.h"
#include "formats/formats.h"
#include "tests/workspace.h"

namespace {

// In this process, so that the hash twins are searched for once and not in every run.
struct Stressing : Workspace {
    Run stress(const std::string& solution, const Strings& settings = {"SANITIZE=0"}) const {
        const Strings usual{"SOLUTION=" + solution, "SEED=1", "CASES=" + path("found")};
        const Settings given =
            makeSettings(parseArguments(productCommand("stress", settings + usual)));
        Run run{};
        run.output = captureOutput([&] { run.status = static_cast<int>(runStress(given)); });
        return run;
    }
};

}  // namespace

TEST_SUITE_BEGIN("stress");

TEST_CASE_FIXTURE(Stressing,
                  "each wrong answer is shrunk to a handful of words that fail in the judge" *
                      slow()) {
    for (const fs::directory_entry& entry : fs::directory_iterator("judge/tests/wrong/WA")) {
        const std::string solution = entry.path();
        if (contains(solution, "length_in_a_byte")) continue;  // it needs 255 words
        CAPTURE(solution);
        fs::remove_all(path("found"));
        const Run run = stress(solution);
        CHECK(run.status == 1);
        REQUIRE(filesIn("found").size() == 1);

        const Cases saved = loadCases({path("found")}).cases;
        const Puzzle& puzzle = saved.back().puzzle;
        const bool keepsState = contains(solution, "static");
        CHECK(saved.size() == (keepsState ? 2 : 1));
        CHECK(says(run.output, "passes alone, fails after earlier cases") == keepsState);
        CHECK(puzzle.wordList.size() <= (contains(solution, "a_star") ? 7 : 6));
        CHECK_SAYS(run.output, "\n\"" + puzzle.beginWord + "\"\n\"" + puzzle.endWord + "\"\n[\"");
        CHECK(judge({"SOLUTION=" + solution, "CASES=" + path("found"), "SANITIZE=0"})
                  .report["verdict"] == "WA");
    }
}

TEST_CASE_FIXTURE(Stressing,
                  "a crash and an endless loop keep their verdicts as they shrink" * slow()) {
    CHECK_SAYS(stress("judge/tests/wrong/RE/begin_word_assumed_listed.cpp").output,
               "RE  1 word of 1 letter");
    CHECK_SAYS(
        stress("judge/tests/wrong/TLE/no_visited_mark.cpp", {"TIME_LIMIT_MS=200", "SANITIZE=0"})
            .output,
        "TLE 2 words of 1 letter");
}

TEST_CASE_FIXTURE(Stressing, "the same seed finds the same case, and saves it beside the first") {
    for (int run = 0; run < 2; ++run) {
        const Run stressed = stress("judge/tests/wrong/WA/counts_steps.cpp");
        CHECK(stressed.status == 1);
        CHECK_SAYS(stressed.output, "mistake It gives a length that is 1 too small");
    }
    const Strings files = filesIn("found");
    REQUIRE(files.size() == 2);
    CHECK(readText(path("found/" + files[0])) == readText(path("found/" + files[1])));
}

TEST_CASE_FIXTURE(Stressing, "a right solution gives no alarm and no file" * slow()) {
    const Run run = stress("solution/solution.cpp", {"ROUNDS=2000"});
    CHECK_MESSAGE(run.status == 0, run.output);
    CHECK_SAYS(run.output, "SEED=1");
    CHECK_FALSE(fs::exists(path("found")));
}

TEST_SUITE_END();
