// A mistake is named only on an exact match. The suite "cases" has each wrong file recognised.
#include "mistakes/mistakes.h"

#include <climits>

#include "formats/formats.h"
#include "generate/random.h"
#include "mistakes/choices.h"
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
    Lines names;
    for (const Mistake& mistake : recogniseMistakes(results)) names.push_back(mistake.name);
    return names.empty() ? "none" : join(names, " ");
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

TEST_CASE(
    "a right search, the empty class and a search that only goes up the alphabet name nothing") {
    CHECK(nameFor(answersOf(oracleAnswer)) == "none");
    CHECK(nameFor(answersOf([](const Puzzle&) { return 0; })) == "none");
    CHECK(nameFor(answersOf([](const Puzzle& puzzle) {
              return orderChoices()[0]
                  .ways[0](Graph(puzzle,
                                 [](const auto& from, const auto& to) {
                                     return areNeighbours(from, to) && from < to;
                                 }))
                  .length;
          })) == "none");
}

TEST_CASE("the right order agrees with the oracle in every habit, from one end and from both") {
    const std::vector<Order> orders = orderChoices()[0].ways;
    for (const CaseResult& result : answersOf(oracleAnswer)) {
        const Puzzle& puzzle = result.trial->puzzle;
        for (const Lookup& lookup : allLookups()) {
            const Graph graph = lookup.appliedTo(Graph(puzzle), puzzle.wordList);
            for (const Order& order : orders) REQUIRE(order(graph).length == result.actual);
        }
    }
}

TEST_CASE("a search that is too broken claims neither a forgotten push nor a function with none") {
    CHECK(nameFor(answersOf([](const Puzzle& puzzle) {
              return oracleAnswer(puzzle) == 2 ? 2 : 0;
          })) == "push_forgotten");
    CHECK(nameFor(answersOf([](const Puzzle& puzzle) { return puzzle.lists(puzzle.endWord); })) ==
          "none");
}

TEST_CASE("no mix of choices and habits is given a mistake that it does not make" * slow()) {
    Random random(9);
    for (int round = 0; round < 100; ++round) {
        Lines made{"none"};
        const auto pickFrom = [&](const auto& choices) {
            const auto choice = random.oneIn(2) ? choices[0] : random.pick(choices);
            if (choice.mistake) made.push_back(choice.mistake->name);
            return random.pick(choice.ways);
        };
        const Steps steps = pickFrom(stepChoices());
        const Order order = pickFrom(orderChoices());
        const Count count = pickFrom(countChoices(-1));
        const Lookup lookup = random.pick(allLookups());
        bool findsThreeWords = false;
        const std::string names = nameFor(answersOf([&](const Puzzle& puzzle) {
            const Walk walk = order(lookup.appliedTo(steps(puzzle), puzzle.wordList));
            findsThreeWords |= walk.length != 0 && oracleAnswer(puzzle) >= 3;
            return count(walk);
        }));
        if (!findsThreeWords && !contains(made, std::string("push_forgotten"))) continue;
        for (const std::string& name : splitWords(names)) {
            CHECK_MESSAGE(contains(made, name), names, " for ", join(made, " "));
        }
    }
}

TEST_SUITE_END();
