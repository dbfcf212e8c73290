#include "diagnose/failure_patterns.h"

#include <cmath>
#include <functional>

#include "support/numbers.h"

namespace {

struct Pattern {
    std::function<bool(const CaseResult&)> fits;
    std::string wording;

    size_t countIn(const Results& results) const { return countOf(results, fits); }
};

using Patterns = std::vector<Pattern>;

int rightAnswer(const CaseResult& result) { return result.trial->oracle; }
long long answerGiven(const CaseResult& result) { return result.actual.value_or(0); }
long long excess(const CaseResult& result) { return answerGiven(result) - rightAnswer(result); }
bool hasLadder(const CaseResult& result) { return rightAnswer(result) != 0; }
const Puzzle& puzzleOf(const CaseResult& result) { return result.trial->puzzle; }

// The more exact come first. A search that takes a detour is often 1 too large as well, so an
// excess is named only where it is the rule.
Patterns waysOfBeingWrong(const CaseResult& sample, bool isUsuallyWrong) {
    const long long given = answerGiven(sample);
    const long long offset = excess(sample);
    const std::string value = std::to_string(given);
    return {
        {[=](const auto& r) { return !hasLadder(r) && answerGiven(r) == given; },
         "are " + value + ", where there is no ladder and 0 is expected"},
        {[](const auto& r) { return !hasLadder(r) && answerGiven(r) > 0; },
         "claim a ladder where there is none"},
        {[](const auto& r) { return answerGiven(r) == 0; }, "are 0, where there is a ladder"},
        {[=](const auto& r) { return excess(r) == offset && (offset < 0 || isUsuallyWrong); },
         "are " + std::to_string(std::abs(offset)) + (offset < 0 ? " too small" : " too large")},
        {[=](const auto& r) { return answerGiven(r) == given && isUsuallyWrong; }, "are " + value},
        {[](const auto& r) { return hasLadder(r) && excess(r) > 0; },
         "are too long: a ladder, but not the shortest"},
        {[](const auto& r) { return excess(r) < 0 && answerGiven(r) > 0; },
         "are shorter than any ladder"},
        {[](const auto& r) { return hasLadder(r) && (excess(r) > 0 || answerGiven(r) == 0); },
         "are too long or 0: it misses the shortest way"}};
}

Lines howTheyAreWrong(const Results& wrong, const Results& passing) {
    if (wrong.size() < 2) return {};
    const bool isUsuallyWrong = wrong.size() > countOf(passing, hasLadder);
    for (const Pattern& way : waysOfBeingWrong(wrong[0], isUsuallyWrong)) {
        if (way.countIn(wrong) < wrong.size()) continue;
        return {"All " + counted(wrong.size(), "wrong answer") + " " + way.wording + "."};
    }
    return {};
}

// A measure of the input is a property once the failures have set its bounds.
Patterns boundsOn(const std::function<size_t(const Trial&)>& measure, const std::string& opening,
                  const std::string& unit, const Results& failing) {
    size_t least = SIZE_MAX;
    size_t most = 0;
    for (const CaseResult& failure : failing) {
        least = std::min(least, measure(*failure.trial));
        most = std::max(most, measure(*failure.trial));
    }
    const auto amount = [&](size_t bound) {
        return opening + " " + (unit.empty() ? withCommas(bound) : counted(bound, unit));
    };
    const auto within = [=](size_t low, size_t high) {
        return [=](const auto& r) { return measure(*r.trial) >= low && measure(*r.trial) <= high; };
    };
    return {{within(least, SIZE_MAX), amount(least) + " or more"},
            {within(0, most), amount(most) + (most == 1 ? "" : " or less")},
            {within(least, least), amount(least)}};
}

bool hasLetter(const Puzzle& puzzle, char letter) {
    const auto has = [&](const std::string& word) { return word.find(letter) != word.npos; };
    return has(puzzle.beginWord + puzzle.endWord) ||
           std::any_of(puzzle.wordList.begin(), puzzle.wordList.end(), has);
}

Patterns propertiesOfInputs(const Results& failing) {
    const auto listsEnd = [](const auto& r) { return puzzleOf(r).lists(puzzleOf(r).endWord); };
    const auto listsBegin = [](const auto& r) { return puzzleOf(r).lists(puzzleOf(r).beginWord); };
    const auto listsEndEarly = [=](const auto& r) {
        return listsEnd(r) && puzzleOf(r).wordList.back() != puzzleOf(r).endWord;
    };
    Patterns properties{{std::not_fn(listsEnd), "when endWord is not in wordList"},
                        {std::not_fn(listsBegin), "when beginWord is not in wordList"},
                        {listsBegin, "when beginWord is in wordList"},
                        {listsEndEarly, "when endWord is listed, but not last"},
                        {hasLadder, "when there is a ladder"},
                        {std::not_fn(hasLadder), "when there is no ladder"}};
    append(properties, boundsOn([](const Trial& t) { return t.puzzle.wordLength(); }, "on words of",
                                "letter", failing));
    append(properties, boundsOn([](const Trial& t) { return static_cast<size_t>(t.oracle); },
                                "when the answer is", "", failing));
    append(properties, boundsOn([](const Trial& t) { return t.puzzle.wordList.size(); },
                                "on lists of", "word", failing));
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        properties.push_back({[=](const auto& r) { return hasLetter(puzzleOf(r), letter); },
                              std::string("when a word has the letter '") + letter + "'"});
    }
    return properties;
}

// A good share of the cases that have the property fail, a smaller share of the passing ones have
// it, and so many failures would hardly all have it by luck.
bool isClear(size_t failing, size_t passingWithIt, size_t passing) {
    constexpr double leastShare = 0.25;
    constexpr double mostLuck = 1e-4;
    const auto share = [](size_t part, size_t whole) {
        return static_cast<double>(part) / static_cast<double>(whole);
    };
    const size_t having = failing + passingWithIt;
    return std::pow(share(having, failing + passing), failing) < mostLuck &&
           share(failing, having) > std::max(leastShare, share(passingWithIt, passing));
}

// The property that every failing input has and the fewest passing ones do.
Lines whenItFails(const Results& failing, const Results& passing) {
    const auto isOfSecondPass = [](const auto& r) { return r.stage == Stage::SecondPass; };
    if (Tally(passing).spared > 0 && countOf(failing, isOfSecondPass) > 0) return {};
    size_t fewest = passing.size();
    std::string wording;
    for (const Pattern& property : propertiesOfInputs(failing)) {
        if (property.countIn(failing) < failing.size()) continue;
        const size_t count = property.countIn(passing);
        if (count >= fewest) continue;
        fewest = count;
        wording = property.wording;
    }
    if (!isClear(failing.size(), fewest, passing.size())) return {};
    return {"It fails only " + wording + " (" + withCommas(failing.size()) + " of " +
            counted(failing.size() + fewest, "such case") + ")."};
}

// Its input is not the cause, its case may be wrong, or other cases went unjudged because of it.
bool spoilsPatterns(const CaseResult& failure) {
    return failure.stage == Stage::AfterEarlierCases || failure.verdict == Verdict::TLE ||
           failure.trial->answer() != failure.trial->oracle;
}

}  // namespace

Lines remarksOnPatterns(const Results& results) {
    const Results failing = those(results, std::mem_fn(&CaseResult::failed));
    if (failing.empty()) return {};
    const Results passing = those(results, std::not_fn(&CaseResult::failed));
    const Results wrong = those(failing, [](const auto& r) { return r.verdict == Verdict::WA; });
    return (countOf(wrong, spoilsPatterns) == 0 ? howTheyAreWrong(wrong, passing) : Lines()) +
           (countOf(failing, spoilsPatterns) == 0 ? whenItFails(failing, passing) : Lines());
}
