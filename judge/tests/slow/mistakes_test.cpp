// No mistake is named on a guess. The suite "cases" has each wrong file recognised.
#include "mistakes/mistakes.h"

#include <climits>

#include "formats/formats.h"
#include "generate/random.h"
#include "mistakes/wrong_searches.h"
#include "tests/workspace.h"

namespace {

// Nothing stands for a crash.
using Attempt = std::function<std::optional<int>(const Puzzle&)>;

Results resultsOn(const Cases& cases, const Attempt& attempt) {
    Results results;
    for (const Case& entry : cases) {
        results.push_back({std::make_shared<Trial>(entry)});
        results.back().actual = attempt(entry.puzzle);
    }
    return results;
}

const Cases& smallCases() {
    static const Cases cases =
        filter(loadCases({"cases/small", "cases/traps"}).cases,
               [](const Case& entry) { return entry.puzzle.wordList.size() <= 30; });
    REQUIRE(cases.size() > 200);
    return cases;
}

Mistakes mistakesOf(const Attempt& attempt, const Cases& cases) {
    Cases tiny;
    for (const TinyPuzzle& one : tinyPuzzles(false) + tinyPuzzles(true))
        tiny.push_back({one.puzzle()});
    return recogniseMistakes(resultsOn(cases, attempt), resultsOn(tiny, attempt));
}

std::string namesFor(const Attempt& attempt, const Cases& cases = {}) {
    Lines names;
    for (const Mistake& mistake : mistakesOf(attempt, cases)) names.push_back(mistake.name);
    return names.empty() ? "none" : join(names, " ");
}

// A search by levels, with any of the simple mistakes.
struct Draft {
    StepRule allows = [](const std::string&, const std::string&) { return true; };
    int excess = 0;
    int noLadder = 0;
    bool needsBeginWord = false;
    bool addsEndWord = false;

    int operator()(Puzzle puzzle) const {
        if (needsBeginWord && !puzzle.lists(puzzle.beginWord)) return noLadder;
        if (addsEndWord) puzzle.wordList.push_back(puzzle.endWord);
        Words level{puzzle.beginWord};
        for (int length = 1; !level.empty(); ++length) {
            if (contains(level, puzzle.endWord)) return length + excess;
            level = filter(puzzle.wordList, [&](const std::string& to) {
                return countIf(level, [&](const std::string& from) {
                           return areNeighbours(from, to) && allows(from, to);
                       }) > 0;
            });
            for (const std::string& word : level)
                puzzle.wordList = removeWord(puzzle.wordList, word);
        }
        return noLadder;
    }
};

using Text = const std::string&;
using Flaw = std::pair<std::string, std::function<void(Draft&)>>;

std::function<void(Draft&)> allowing(const StepRule& rule) {
    return [=](Draft& draft) {
        draft.allows = [=, earlier = draft.allows](Text from, Text to) {
            return earlier(from, to) && rule(from, to);
        };
    };
}

// At most one of each group, in the order in which they are named.
std::vector<std::vector<Flaw>> groupsOfFlaws() {
    return {
        {{"begin_word_required", [](Draft& draft) { draft.needsBeginWord = true; }}},
        {{"letter_not_put_back", allowing([](Text a, Text b) { return a.front() != b.front(); })},
         {"letter_not_put_back", allowing([](Text a, Text b) { return a.back() != b.back(); })},
         {"position_left_out", allowing([](Text a, Text b) { return a.front() == b.front(); })},
         {"position_left_out", allowing([](Text a, Text b) { return a.back() == b.back(); })}},
        {{"alphabet_misses_z", allowing([](Text, Text to) { return !contains(to, "z"); })},
         {"alphabet_misses_z", allowing([](Text, Text to) { return !contains(to, "a"); })}},
        {{"end_word_not_required", [](Draft& draft) { draft.addsEndWord = true; }}},
        {{"counts_steps", [](Draft& draft) { draft.excess = -1; }},
         {"counts_one_too_many", [](Draft& draft) { draft.excess = 1; }}},
        {{"no_ladder_not_zero", [](Draft& draft) { draft.noLadder = -1; }},
         {"no_ladder_not_zero", [](Draft& draft) { draft.noLadder = INT_MAX; }}}};
}

int takingOneStep(const Puzzle& puzzle) { return oracleAnswer(puzzle) == 2 ? 2 : 0; }

}  // namespace

TEST_SUITE_BEGIN("mistakes");

TEST_CASE("any mix of simple mistakes is named in full, each with a wrong answer that was given") {
    Random random(9);
    for (int round = 0; round < 200; ++round) {
        Draft draft;
        Lines made;
        for (const std::vector<Flaw>& group : groupsOfFlaws()) {
            if (random.oneIn(2)) continue;
            const Flaw flaw = random.pick(group);
            made.push_back(flaw.first);
            flaw.second(draft);
        }
        Lines named;
        for (const Mistake& mistake : mistakesOf(draft, {})) {
            named.push_back(mistake.name);
            const CaseResult& example = mistake.example.value();
            CHECK(example.actual == draft(example.trial->puzzle));
            CHECK(example.actual != example.trial->oracle);
        }
        REQUIRE(join(named, " ") == join(made, " "));
    }
}

TEST_CASE("a letter is missed if the other end of the search finds its step a turn later") {
    CHECK(namesFor([](const Puzzle& puzzle) {
              const int right = oracleAnswer(puzzle);
              return right != 0 && contains(puzzle.beginWord, "z") ? right + 1 : right;
          }) == "alphabet_misses_z");
}

TEST_CASE("a right search, and a function with no search, name nothing") {
    for (const Attempt& attempt : std::vector<Attempt>{
             oracleAnswer, [](const Puzzle&) { return 0; }, [](const Puzzle&) { return -1; },
             [](const Puzzle& puzzle) { return puzzle.lists(puzzle.endWord); }}) {
        CHECK(namesFor(attempt, smallCases()) == "none");
    }
}

TEST_CASE("what only looks like a simple mistake on some puzzles is not named") {
    CHECK(namesFor(Draft{[](Text from, Text to) { return from < to; }}) == "none");
    CHECK(namesFor([](const Puzzle& puzzle) {
              return std::max(2 * oracleAnswer(puzzle) - 1, 0);
          }) == "none");
    CHECK(namesFor([](const Puzzle& puzzle) {
              const Words list = puzzle.wordList + Words{puzzle.beginWord};
              const auto place = [&](Text word) {
                  return std::find(list.begin(), list.end(), word);
              };
              return Draft{[&](Text from, Text to) { return place(from) < place(to); }}(puzzle);
          }) == "none");
}

TEST_CASE("an answer for no ladder that could be a length is named alone") {
    CHECK(namesFor([](const Puzzle& puzzle) {
              if (!puzzle.lists(puzzle.beginWord)) return 2;
              return std::max(oracleAnswer(puzzle) + 1, 2);
          }) == "no_ladder_not_zero");
}

TEST_CASE("a wrong answer for a missing endWord is named, unless it could be a length") {
    for (const int answer : {-1, 2}) {
        CHECK(namesFor([&](const Puzzle& puzzle) {
                  return puzzle.lists(puzzle.endWord) ? oracleAnswer(puzzle) : answer;
              }) == (answer == 2 ? "none" : "no_ladder_not_zero"));
    }
}

TEST_CASE("a puzzle on which it crashes proves nothing") {
    const auto crashingUnless = [](const std::function<bool(const Puzzle&)>& survives) {
        return [=](const Puzzle& puzzle) {
            return survives(puzzle) ? std::optional(oracleAnswer(puzzle)) : std::nullopt;
        };
    };
    CHECK(namesFor(crashingUnless([](const Puzzle& one) { return one.lists(one.beginWord); })) ==
          "none");
    CHECK(namesFor(crashingUnless([](const Puzzle& one) { return !contains(one.endWord, "z"); })) ==
          "none");
    CHECK(namesFor(crashingUnless(oracleAnswer)) == "none");
}

TEST_CASE("a wrong search must give every answer, on enough cases and on the tiny puzzles") {
    CHECK(namesFor(takingOneStep, smallCases()) == "push_forgotten");
    CHECK(namesFor(takingOneStep, takeFirst(smallCases(), 100)) == "none");
    const auto namesWith = [](const Puzzle& odd, std::optional<int> answer) {
        return namesFor(
            [&](const Puzzle& puzzle) { return puzzle == odd ? answer : takingOneStep(puzzle); },
            smallCases());
    };
    CHECK(namesWith(smallCases().back().puzzle, 99) == "none");
    CHECK(namesWith(smallCases().back().puzzle, std::nullopt) == "none");
    CHECK(namesWith(tinyPuzzles(true).back().puzzle(), 99) == "none");
    CHECK(namesWith(tinyPuzzles(true).back().puzzle(), std::nullopt) == "push_forgotten");
}

TEST_CASE("two wrong searches that both give its answers name nothing") {
    const auto answerOf = [](const WrongSearch& search, const Puzzle& puzzle) {
        return search.orders[0](search.steps[0](puzzle));
    };
    const std::vector<WrongSearch> searches = searchesWithWrongSteps();
    const Attempt attempt = [&](const Puzzle& puzzle) {
        return answerOf(searches.front(), puzzle);
    };
    const Cases alike = filter(smallCases(), [&](const Case& entry) {
        return attempt(entry.puzzle) == answerOf(searches.back(), entry.puzzle);
    });
    REQUIRE(countIf(alike, [&](const Case& entry) {
                return attempt(entry.puzzle) != entry.expected;
            }) > 0);
    CHECK(recogniseMistakes(resultsOn(smallCases(), attempt), {}).size() == 1);
    CHECK(recogniseMistakes(resultsOn(alike + alike, attempt), {}).empty());
}

TEST_CASE("the right orders agree with the oracle in every habit, from one end and from both") {
    const std::vector<Order> orders = rightOrders();
    for (const Case& entry : smallCases()) {
        const int right = oracleAnswer(entry.puzzle);
        for (const Lookup& lookup : allLookups()) {
            const Graph graph = lookup.appliedTo(Graph(entry.puzzle), entry.puzzle.wordList);
            for (const Order& order : orders) REQUIRE(order(graph) == right);
        }
    }
}

TEST_CASE("a wrong search is named for its own mistake, in each of the ways to write it" * slow()) {
    Random random(9);
    for (const WrongSearch& search : searchesWithWrongOrder() + searchesWithWrongSteps()) {
        for (int round = 0; round < 8; ++round) {
            const Steps steps = random.pick(search.steps);
            const Order order = random.pick(search.orders);
            const Lookup lookup = random.pick(allLookups());
            const auto attempt = [&](const Puzzle& puzzle) {
                return order(lookup.appliedTo(steps(puzzle), puzzle.wordList));
            };
            const auto reaches = [&](const Case& entry) {
                return attempt(entry.puzzle) != 0 && oracleAnswer(entry.puzzle) >= search.mustReach;
            };
            if (countIf(smallCases(), reaches) == 0) continue;
            CHECK(namesFor(attempt, smallCases()) == search.mistake.name);
        }
    }
}

TEST_SUITE_END();
