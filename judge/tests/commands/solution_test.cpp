// Whatever is in solution/solution.cpp is right. Any right solution passes these.
#include "commands/commands.h"
#include "formats/formats.h"
#include "generate/generate.h"
#include "tests/workspace.h"

namespace {

// With the oracle's answers and the usual limits, whatever the cases say.
void checkAccepts(const std::vector<Puzzle>& puzzles) {
    Cases cases;
    for (const Puzzle& puzzle : filter(puzzles, fitsLeetCode)) cases.push_back({puzzle});
    const std::string path = "solution/solution.cpp";
    const Judge judge{Toolchain(compilerOfClone())};
    const JudgedSolution judged = judge.run(readSolution(path), makeTrials(cases, {}));
    CHECK_MESSAGE(codeOf(judged.verdict()) == "AC", "make judge or make stress shows why");
    CHECK(judged.results.size() == cases.size());
}

}  // namespace

TEST_SUITE_BEGIN("solution");

TEST_CASE("solution.cpp is accepted on all the cases") {
    std::vector<Puzzle> puzzles;
    for (const Case& entry : loadCases({"cases"}).cases) puzzles.push_back(entry.puzzle);
    REQUIRE_FALSE(puzzles.empty());
    checkAccepts(puzzles);
}

TEST_CASE("solution.cpp is accepted on random inputs" * slow()) {
    Random random(1);
    std::vector<Puzzle> puzzles(300);
    for (Puzzle& puzzle : puzzles) puzzle = randomPuzzle(random);
    checkAccepts(puzzles);
}

TEST_SUITE_END();
