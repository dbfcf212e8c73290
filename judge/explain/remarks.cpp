#include <cmath>
#include <map>
#include <set>

#include "driver/channel.h"
#include "explain/explain.h"

namespace {

std::string listOf(const CaseResult& result) {
    return pluralize(result.trial->puzzle.wordList.size(), "word");
}

long long excessOf(const CaseResult& wrong) {
    return static_cast<long long>(wrong.actual.value_or(0)) - wrong.trial->oracle;
}

// Empty if they have nothing in common.
std::string howAllAreWrong(const Results& wrong) {
    std::set<int> answers;
    std::set<long long> excesses;
    for (const CaseResult& result : wrong) {
        answers.insert(result.actual.value_or(0));
        excesses.insert(excessOf(result));
    }
    const long long least = *excesses.begin();
    if (answers.size() == 1) return std::to_string(*answers.begin());
    if (least < 0 && *excesses.rbegin() > 0) return "";
    return (excesses.size() == 1 ? std::to_string(std::abs(least)) + " " : "") +
           (least > 0 ? "too large" : "too small");
}

// The rest of a tiny puzzle's list is words that no step leads to.
std::string describeExample(const CaseResult& example) {
    const Puzzle& puzzle = example.trial->puzzle;
    const auto describeWord = [&](const std::string& word) {
        return quote(word) + (puzzle.lists(word) ? " (listed)" : " (not listed)");
    };
    const Words ladder = explore(puzzle).ladder;
    std::string way = describeWord(puzzle.beginWord);
    for (size_t i = 1; i + 1 < ladder.size(); ++i) way += " to " + describeWord(ladder[i]);
    return way + " to " + describeWord(puzzle.endWord) + " gives " +
           std::to_string(example.actual.value_or(0)) + ", not " +
           std::to_string(example.trial->oracle) + ".";
}

}  // namespace

Lines remarksOnWrongAnswers(const Results& results) {
    constexpr size_t fewest = 3;  // two may agree by chance
    const Results wrong =
        filter(results, [](const CaseResult& result) { return result.verdict == Verdict::WA; });
    if (wrong.size() < fewest || countIf(wrong, canBeShrunk) < wrong.size()) return {};
    const std::string how = howAllAreWrong(wrong);
    if (how.empty()) return {};
    return {"All " + pluralize(wrong.size(), "wrong answer") + " are " + how + "."};
}

Lines remarksOnSuspectCase(const CaseResult& failure) {
    const Trial& trial = *failure.trial;
    const std::string number = trial.name.substr(trial.file.size());
    return {"The case looks wrong, not the solution: the oracle also gets " +
            std::to_string(trial.oracle) + ". " + adviceOnWrongCase(trial) + " in " + trial.file +
            (number.empty() ? "" : ", case " + number)};
}

// A power is named only if it alone predicts the two shorter chains from the longest.
Lines remarksOnGrowth(const Results& chains) {
    constexpr double leastMs = 1;
    constexpr double mostError = 0.35;
    constexpr double noiseInFixedCost = 0.1;
    if (chains.empty()) return {};
    const double fixedMs = chains.front().timeMs;
    Lines remarks;
    if (fixedMs >= leastMs) {
        remarks.push_back("It takes " + formatMs(fixedMs) + " even on " + listOf(chains.front()) +
                          ".");
    }
    const size_t last = chains.size() - 1;
    const auto extraMs = [&](size_t halvings) { return chains[last - halvings].timeMs - fixedMs; };
    if (last < 3 || extraMs(0) < leastMs) return remarks;

    const std::vector<int> powers = filter(std::vector{1, 2, 3}, [&](int power) {
        return countIf(std::vector<size_t>{1, 2}, [&](size_t halvings) {
                   const double predictedMs = extraMs(0) / std::pow(1 << halvings, power);
                   return std::abs(extraMs(halvings) - predictedMs) >
                          mostError * predictedMs + noiseInFixedCost * fixedMs;
               }) == 0;
    });
    if (powers.size() != 1 || powers[0] == 1) return remarks;
    return remarks +
           Lines{std::string(remarks.empty() ? "Its" : "Beyond that, its") + " time grows like " +
                 (powers[0] == 2 ? "n²: " : "n³: ") + formatMs(chains[last - 2].timeMs) +
                 " on a chain of " + listOf(chains[last - 2]) + ", and " +
                 formatMs(chains[last].timeMs) + " on " + listOf(chains[last]) + "."};
}

Lines remarksOnRecursion(const Stacks& stacks) {
    for (const Stack& stack : stacks) {
        if (stack.recursingLine == 0) continue;
        return {"The function " + stack.recursingFunction + " calls itself, at line " +
                std::to_string(stack.recursingLine) + "."};
    }
    return {};
}

Lines remarksOnStops(const Stacks& stacks, const Source& solution, Verdict verdict) {
    std::map<size_t, Stacks> stacksAt;
    Stacks usual;
    for (const Stack& stack : stacks) {
        if (stack.ownLines.empty()) continue;
        Stacks& alike = stacksAt[stack.ownLines[0]];
        alike.push_back(stack);
        if (alike.size() > usual.size()) usual = alike;
    }
    // A line that came up in only one of several stops may be any line.
    if (usual.empty() || (usual.size() == 1 && stacks.size() > 1)) return {};
    const std::vector<size_t>& lines = usual[0].ownLines;
    const std::string share = stacks.size() == 1 ? "a snapshot"
                                                 : std::to_string(usual.size()) + " of " +
                                                       pluralize(stacks.size(), "snapshot");
    std::string remark =
        "In " + share +
        (verdict == Verdict::MLE ? " taken as its memory grew" : " taken as it ran") +
        ", it was at " + fs::path(solution.path).filename().string() + ":" +
        std::to_string(lines[0]);
    if (lines.size() > 1) remark += ", called from line " + std::to_string(lines[1]);
    const auto copying =
        filter(usual, [](const Stack& stack) { return !stack.copiedType.empty(); });
    if (!copying.empty()) remark += ", where it copies a whole " + copying[0].copiedType;
    return {remark + ":\n" + codeAt(lines[0], solution)};
}

Lines remarksOnFullStack(size_t depth) {
    constexpr size_t fewCalls = 20;
    const std::string stack = "fit the stack, which has " + std::to_string(plainStackMb) + " MB";
    const bool hasFewCalls = depth > 0 && depth <= fewCalls;
    if (!hasFewCalls) return {"A large table, or a deep recursion, does not " + stack + "."};
    return {"Its variables do not " + stack + ". " +
            "Keep a large table in a vector, not in a local or member array."};
}

Lines describeMistake(const Mistake& mistake) {
    if (mistake.example) {
        return {"It " + mistake.does + ":", describeExample(*mistake.example)};
    }
    const std::string evidence = mistake.casesMatched == 0
                                     ? "Your answer changes after earlier cases, like that"
                                     : "On all " + pluralize(mistake.casesMatched, "small case") +
                                           ", your answers are those";
    return {evidence + " of a search that " + mistake.does + "."};
}

Lines remarksOnSubmitting(const Extras& extras, const Results& results) {
    // In a crash, a line may as well be from a library.
    const size_t printing = countIf(results, [](const CaseResult& one) {
        return one.verdict != Verdict::RE && !one.prints.empty();
    });
    Lines remarks;
    if (!extras.localHeaders.empty()) {
        remarks.push_back("LeetCode won't have " + join(extras.localHeaders, " or ") +
                          "; paste in what you use of it.");
    }
    if (extras.hasMain) remarks.emplace_back("It has a main(); leave that out of what you paste.");
    if (countIf(results, std::mem_fn(&CaseResult::readsInput)) > 0) {
        remarks.emplace_back("It reads cin or stdin; the input is in the arguments alone.");
    }
    if (printing > 0) {
        remarks.push_back("It prints on " + pluralize(printing, "case") +
                          "; prints cost time, so take them out.");
    }
    if (const size_t count = Totals(results).casesWithoutSanitizers) {
        remarks.push_back(pluralize(count, "case") +
                          " went unchecked: this machine has too little stack for the sanitizers.");
    }
    return remarks;
}
