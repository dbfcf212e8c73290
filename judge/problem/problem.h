// The puzzle, its right answer, and a case. Nothing here reads or writes anything.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/support.h"

// One input of the problem, and the rules that it must keep.

using Words = std::vector<std::string>;

struct Puzzle {
    std::string beginWord;
    std::string endWord;
    Words wordList;

    size_t wordLength() const { return beginWord.size(); }
    size_t letterCount() const { return wordLength() * (wordList.size() + 2); }
    bool lists(const std::string& word) const;
    bool operator==(const Puzzle& other) const;
    bool operator<(const Puzzle& other) const;
};

constexpr std::string_view allLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr size_t leetCodeMaxWords = 5000;
constexpr size_t leetCodeMaxLetters = 10;
constexpr size_t maxWords = 1'000'000;
constexpr size_t maxLetters = 1000;
constexpr size_t longestTinyList = 6;     // even trying every ladder is quick on these
constexpr size_t longestShortList = 200;  // even cubic time is quick on these

// The first rule that the puzzle breaks, in words that name the culprit.
std::optional<std::string> findBrokenRule(const Puzzle& puzzle);

size_t lettersApart(const std::string& a, const std::string& b);
Words removeWord(Words words, const std::string& word);

bool fitsLeetCode(const Puzzle& puzzle);

// The right answer, by a one-way breadth-first search that shares no code with any solution and
// uses no hashing. Its time is close to linear in the number of letters, for any word length.

struct Exploration {
    Words ladder;   // a shortest one, from beginWord to endWord; empty if there is none
    Words reached;  // beginWord, then every word that it leads to, nearest first
    std::vector<size_t>
        levelEnds;  // in `reached`. Level 1 is beginWord, and level 2 its neighbours
};

Exploration explore(const Puzzle& puzzle);

inline int oracleAnswer(const Puzzle& puzzle) {
    return static_cast<int>(explore(puzzle).ladder.size());
}

// A case as it is read, and as it is run.

struct Limits {
    double timeMs = 2000;
    double memoryMb = 256;
};

// What a case file or the command line asks for instead.
struct LimitOverrides {
    std::optional<int> timeMs;
    std::optional<int> memoryMb;

    Limits appliedTo(Limits limits) const;
};

struct Case {
    Puzzle puzzle;       // a valid one
    std::string name{};  // the file's path, with "#2" for an array's second case
    std::string note{};
    std::optional<int> expected{};
    LimitOverrides ownLimits{};
    std::string shortName{};  // "shipped:…" or "found:…", in place of a long path
    std::string file{};       // empty for a paste
    bool isShipped = false;
    bool isAnswerFromOutput = false;  // a paste's Output, which may be the solution's own
    Lines unusedNumbers{};  // the keys, in quotes, of those that may be meant as the answer

    const std::string& title() const { return shortName.empty() ? name : shortName; }
    std::string bareName() const;  // "hit-cog", "every-length#2"
};

using Cases = std::vector<Case>;

// A key or an item of JSON that gave nothing to any case.
struct UnusedPart {
    std::string name;    // "tags" with its quotes, or item 2
    std::string reason;  // only if it looks meant for the judge
    std::string file{};
};

using UnusedParts = std::vector<UnusedPart>;

// Why a case, a whole file or an argument was not taken.
struct Refusal {
    std::string message;
    std::string fileOfCase{};  // only if it is of one case
};

using Refusals = std::vector<Refusal>;

struct CaseSet {
    Cases cases{};
    Lines warnings{};
    Refusals errors{};
    UnusedParts unused{};
};

// A case with its right answer and its limits worked out.
struct Trial : Case {
    int oracle;
    Limits limits;

    // A limit on the command line beats the case's own, which beats the default.
    explicit Trial(Case entry, const LimitOverrides& commandLine = {});

    int answer() const { return expected.value_or(oracle); }
    Case withOracleAnswer() const;
};

// Every result carries its trial, and a word list can be large.
using SharedTrial = std::shared_ptr<const Trial>;
using Trials = std::vector<SharedTrial>;
