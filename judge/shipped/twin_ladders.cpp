#include <numeric>
#include <stdexcept>

#include "generate/generate.h"
#include "shipped/shipped.h"

namespace {

// Walks to the first of `steps` and then takes them all. A shortcut would let the shortest ladder
// skip some twins, so the order in which the letters change is drawn again until there is none.
void extend(Random& random, Words& ladder, const Words& steps) {
    const std::string& goal = steps.front();
    std::vector<size_t> positions(goal.size());
    std::iota(positions.begin(), positions.end(), 0);
    for (int attempt = 0; attempt < 100; ++attempt) {
        Words longer = ladder;
        for (const size_t at : random.shuffled(positions)) {
            if (longer.back()[at] == goal[at]) continue;
            longer.push_back(std::string(longer.back()).replace(at, 1, 1, goal[at]));
        }
        longer.insert(longer.end(), steps.begin() + 1, steps.end());
        if (explore({longer.front(), longer.back(), longer}).ladder != longer) continue;
        ladder = longer;
        return;
    }
    throw std::logic_error("every way to " + goal + " has a shortcut");
}

std::string withLetterMoved(std::string word, size_t at, int steps) {
    word[at] = static_cast<char>('a' + (word[at] - 'a' + steps) % 26);
    return word;
}

}  // namespace

Puzzle ladderThroughTwins(Random& random) {
    Words ladder{randomWord(random, leetCodeMaxLetters)};
    for (const Twins& twins : usualTwins()) extend(random, ladder, {twins.first});
    for (const Twins& twins : usualTwins()) extend(random, ladder, {twins.second});
    return {ladder.front(), ladder.back(), random.shuffled(ladder)};
}

Puzzle ladderPastUnlistedTwins(Random& random) {
    Words ladder{randomWord(random, leetCodeMaxLetters)};
    Words listedTwins;
    for (const Twins& twins : usualTwins()) {
        // Three listed steps join two words that the unlisted twin would join in two.
        const std::string before = withLetterMoved(twins.first, 4, 1);
        const std::string after = withLetterMoved(twins.first, 5, 1);
        extend(random, ladder,
               {withLetterMoved(before, 6, 1), before, withLetterMoved(before, 4, 1),
                withLetterMoved(after, 4, 2), after, withLetterMoved(after, 3, 1)});
        listedTwins.push_back(twins.second);
    }
    return {ladder.front(), ladder.back(), random.shuffled(merge(ladder, listedTwins))};
}
