// A mistake is named only on an exact match. The suite "cases" has each wrong file recognised.
#include "mistakes/mistakes.h"

#include <climits>

#include "formats/formats.h"
#include "tests/workspace.h"

namespace {

Results answersOf(const std::function<int(const Puzzle&)>& answer) {
    static const Cases cases =
        filter(loadCases({"cases/small", "cases/traps"}).cases,
               [](const Case& entry) { return entry.puzzle.wordList.size() <= 30; });
    REQUIRE(cases.size() > 200);
    Results results;
    for (const Case& entry : cases) {
        results.push_back({std::make_shared<Trial>(entry)});
        results.back().actual = answer(entry.puzzle);
    }
    return results;
}

std::string nameFor(const Results& results) {
    return recogniseMistake(results).value_or(Mistake{"none", "", ""}).name;
}

Results countingSteps() {
    return answersOf([](const Puzzle& puzzle) { return std::max(oracleAnswer(puzzle) - 1, 0); });
}

}  // namespace

TEST_SUITE_BEGIN("mistakes");

TEST_CASE("any value for no ladder is recognised") {
    for (const int none : {-1, INT_MAX, 1'000'000'000}) {
        CHECK(nameFor(answersOf([&](const Puzzle& puzzle) {
                  return oracleAnswer(puzzle) == 0 ? none : oracleAnswer(puzzle);
              })) == "no_ladder_not_zero");
    }
}

TEST_CASE("one different answer, one missing answer or too few cases name no mistake") {
    Results results = countingSteps();
    CHECK(nameFor(results) == "counts_steps");
    CHECK(nameFor(takeFirst(results, 100)) == "none");
    results.back().actual = 99;
    CHECK(nameFor(results) == "none");
    results.back().actual.reset();
    CHECK(nameFor(results) == "none");
}

TEST_CASE("a right search, the empty class and a search with one-way edges name no mistake") {
    CHECK(nameFor(answersOf(oracleAnswer)) == "none");
    CHECK(nameFor(answersOf([](const Puzzle&) { return 0; })) == "none");
    CHECK(nameFor(answersOf([](const Puzzle& puzzle) {
              return fromOneEnd(Flaw::None)[0](Graph(puzzle, [](const auto& from, const auto& to) {
                  return areNeighbours(from, to) && from < to;
              }));
          })) == "none");
}

TEST_CASE("the searches that stand for right ones agree with the oracle in every habit") {
    for (const Search& search : fromOneEnd(Flaw::None) + fromBothEnds(/*usesUpFirst=*/false)) {
        for (const CaseResult& result :
             answersOf([&](const Puzzle& puzzle) { return search(Graph(puzzle)); })) {
            REQUIRE(result.actual == result.trial->oracle);
        }
    }
}

TEST_CASE("no habit makes one mistake look like another" * slow()) {
    for (const KnownMistake& known : knownMistakes(-1)) {
        // The habits are many, so each search meets only one of the graphs.
        for (size_t i = 0; i < std::max(known.searches.size(), known.graphs.size()); ++i) {
            const std::string name = nameFor(answersOf([&](const Puzzle& puzzle) {
                return known.searches[i % known.searches.size()](
                    known.graphs[i % known.graphs.size()](puzzle));
            }));
            CHECK_MESSAGE((name == known.mistake.name || name == "none"), known.mistake.name);
        }
    }
}

TEST_SUITE_END();
