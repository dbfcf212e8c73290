// Reads the simple mistakes from an attempt's answers on the tiny puzzles.
#include <climits>
#include <functional>
#include <set>

#include "mistakes/mistakes.h"

namespace {

struct Reply : TinyPuzzle {
    const CaseResult* result;
    int given;
    bool isFound;  // it has a ladder, and the answer is neither 0 nor that on the far puzzle

    bool isMissedStep() const { return kind == TinyPuzzle::Step && listsEndWord && !isFound; }
};

using Replies = std::vector<Reply>;

// A crash or a hang proves nothing, and without the far puzzle no other answer can be read.
Replies readReplies(const Results& results, bool listsBeginWord) {
    std::map<Puzzle, const CaseResult*> answered;
    for (const CaseResult& result : results) {
        if (result.actual) answered[result.trial->puzzle] = &result;
    }
    Replies replies;
    int onUsualStep = INT_MAX;
    for (const TinyPuzzle& tiny : tinyPuzzles(listsBeginWord)) {
        const CaseResult* const result = answered[tiny.puzzle()];
        if (result == nullptr && replies.empty()) break;
        if (result == nullptr) continue;
        const int given = result->actual.value_or(0);
        if (tiny.reordersList) onUsualStep = given;
        // What one end of a search misses, the other may find a turn later.
        const bool isLate = tiny.isReversed && given > onUsualStep;
        const bool isFound = result->trial->oracle != 0 && given != 0 && given != replies[0].given;
        replies.push_back({tiny, result, given, isFound && !isLate});
    }
    return replies;
}

Replies whereFound(const Replies& all) { return filter(all, std::mem_fn(&Reply::isFound)); }

bool couldBeLength(const Reply& reply) {
    constexpr int longestLength = 8;  // every word of the puzzle
    return reply.given > 0 && reply.given <= longestLength;
}

// Each rule gives the answers that show its mistake, or none.

Replies needsBeginWord(const Replies& all) {
    std::string letters;
    for (const Reply& reply : whereFound(all)) {
        if (!reply.listsBeginWord) return {};
        letters += reply.letter;
    }
    // It must find the two usual steps, which between them have both orders of the list.
    if (!contains(letters, "n") || !contains(letters, "l")) return {};
    return filter(all, [](const Reply& one) { return one.isMissedStep() && !one.listsBeginWord; });
}

// The missed steps, if they are just those at some positions and those with some letters. Of these,
// it gives the ones that fail by their position alone, or by their letter alone.
Replies missedSteps(const Replies& all, bool byPosition) {
    std::set<bool> listings;
    std::set<size_t> positions;
    std::set<std::pair<char, bool>> letters;  // each with its direction
    for (const Reply& reply : whereFound(all)) {
        if (reply.kind != TinyPuzzle::Step) continue;
        listings.insert(reply.listsBeginWord);
        positions.insert(reply.position);
        letters.emplace(reply.letter, reply.isReversed);
    }
    Replies missed;
    for (const Reply& step : all) {
        if (!step.isMissedStep() || listings.count(step.listsBeginWord) == 0) continue;
        const bool positionWorks = positions.count(step.position) != 0;
        const bool letterWorks = letters.count({step.letter, step.isReversed}) != 0;
        if (positionWorks && letterWorks) return {};
        if (byPosition ? letterWorks : positionWorks) missed.push_back(step);
    }
    return missed;
}

Replies missesPositions(const Replies& all, const std::set<size_t>& wanted) {
    const Replies missed = missedSteps(all, /*byPosition=*/true);
    std::set<size_t> positions;
    for (const Reply& step : missed) positions.insert(step.position);
    return positions == wanted ? missed : Replies();
}

Replies missesLetter(const Replies& all, char letter) {
    const Replies missed = missedSteps(all, /*byPosition=*/false);
    const auto hasOther = [&](const Reply& step) { return step.letter != letter; };
    return countIf(missed, hasOther) == 0 ? missed : Replies();
}

// A step keeps its answer without endWord, and that is not just what a missing endWord gets.
Replies takesUnlistedEndWord(const Replies& all) {
    return filter(all, [&](const Reply& step) {
        const Replies alike = filter(
            all, [&](const Reply& other) { return other.listsBeginWord == step.listsBeginWord; });
        const auto isSameWithEndWord = [&](const Reply& other) {
            return other.isFound && other.chain == step.chain && other.given == step.given;
        };
        const auto differsWithoutStep = [&](const Reply& other) {
            return other.kind == TinyPuzzle::Far && !other.listsEndWord &&
                   other.given != step.given;
        };
        return !step.listsEndWord && countIf(alike, isSameWithEndWord) > 0 &&
               countIf(alike, differsWithoutStep) > 0;
    });
}

Replies isOffBy(const Replies& all, int excess) {
    const auto differs = [&](const Reply& one) {
        return one.given != one.result->trial->oracle + excess;
    };
    return countIf(whereFound(all), differs) == 0 ? whereFound(all) : Replies();
}

// Not if it gives that answer to every puzzle, and so has no search.
Replies isNotZeroWithoutLadder(const Replies& all) {
    return filter(all, [&](const Reply& far) {
        const auto differs = [&](const Reply& other) {
            return other.listsBeginWord == far.listsBeginWord && other.listsEndWord &&
                   other.given != far.given;
        };
        const bool isTelling =
            far.kind == TinyPuzzle::Far && (far.listsEndWord || !couldBeLength(far));
        return isTelling && far.given != 0 && countIf(all, differs) > 0;
    });
}

struct Rule {
    Mistake mistake;
    Replies shownBy;
};

// A few puzzles cannot show "only", "no" or "always", so each rule is worded by what it saw.
std::vector<Rule> applyRules(const Replies& all) {
    constexpr const char* allLettersFix = "Try all 26 letters, from 'a' up to and including 'z'";
    constexpr const char* allPositionsFix = "Try every position, from 0 to the word's size minus 1";
    constexpr const char* restoreFix =
        "Restore the letter, or copy the word again, for each position";
    return {{{"begin_word_required", "misses a ladder when beginWord is not in the list",
              "Start from beginWord, and give it edges, even if it is not listed"},
             needsBeginWord(all)},
            {{"letter_not_put_back", "misses steps that change a middle letter or the last letter",
              restoreFix},
             missesPositions(all, {TinyPuzzle::Middle, TinyPuzzle::Last})},
            {{"letter_not_put_back", "misses steps that change the first letter or a middle letter",
              restoreFix},
             missesPositions(all, {TinyPuzzle::First, TinyPuzzle::Middle})},
            {{"position_left_out", "misses a step that changes the first letter", allPositionsFix},
             missesPositions(all, {TinyPuzzle::First})},
            {{"position_left_out", "misses a step that changes the last letter", allPositionsFix},
             missesPositions(all, {TinyPuzzle::Last})},
            {{"alphabet_misses_z", "misses a step to or from the letter a", allLettersFix},
             missesLetter(all, 'a')},
            {{"alphabet_misses_z", "misses a step to or from the letter z", allLettersFix},
             missesLetter(all, 'z')},
            {{"end_word_not_required", "finds a ladder to an endWord that is not in the list",
              "Before anything else, return 0 if endWord is not in the list"},
             takesUnlistedEndWord(all)},
            {{"counts_steps", "gives a length that is 1 too small",
              "Count both ends: start at 1, and add 1 for the step to endWord"},
             isOffBy(all, -1)},
            {{"counts_one_too_many", "gives a length that is 1 too large",
              "Count each end once: remove an extra 1 at the start or the return"},
             isOffBy(all, 1)},
            {{"no_ladder_not_zero", "does not return 0 when there is no ladder",
              "Return 0 when the search ends without reaching endWord"},
             isNotZeroWithoutLadder(all)}};
}

}  // namespace

Mistakes findSimpleMistakes(const Results& tiny) {
    Replies all = readReplies(tiny, false) + readReplies(tiny, true);
    // If "no ladder" looks like a length, a ladder that is found cannot be told from one that is
    // not.
    const auto hidesLadders = [](const Reply& one) {
        return one.kind == TinyPuzzle::Far && one.listsEndWord && couldBeLength(one);
    };
    if (countIf(all, hidesLadders) > 0) {
        for (Reply& reply : all) reply.isFound = false;
    }
    Mistakes mistakes;
    for (const auto& [mistake, shownBy] : applyRules(all)) {
        if (shownBy.empty()) continue;
        mistakes.push_back(mistake);
        mistakes.back().example = *shownBy[0].result;
    }
    return mistakes;
}

Mistakes simpleMistakes() {
    Mistakes mistakes;
    for (const Rule& rule : applyRules({})) mistakes.push_back(rule.mistake);
    return mistakes;
}
