// What a search returns.
#include "mistakes/choices.h"

namespace {

Count forLadder(int Walk::*counted, int extra = 0) {
    return [=](const Walk& walk) { return walk.length == 0 ? 0 : walk.*counted + extra; };
}

// With and without a right 0 for an endWord that is not listed.
std::vector<Count> forNoLadder(const Count& count) {
    return {[=](const Walk& walk) { return walk.length == 0 ? count(walk) : walk.length; },
            [=](const Walk& walk) {
                return walk.length == 0 && walk.listsEndWord ? count(walk) : walk.length;
            }};
}

}  // namespace

std::vector<Choice<Count>> countChoices(int noLadder) {
    return {{std::nullopt, {forLadder(&Walk::length)}},
            {{{"counts_steps", "counts the steps of the ladder, not its words",
               "Count both ends: start at 1, and add 1 for the step to endWord"}},
             {forLadder(&Walk::length, -1)}},
            {{{"counts_one_too_many", "counts one word more than the ladder has",
               "Count each end once: remove an extra 1 at the start or the return"}},
             {forLadder(&Walk::length, 1)}},
            {{{"length_for_each_word", "adds 1 to the length for each word, not for each level",
               "Add 1 once for each level, or give a word its parent's length + 1"}},
             {forLadder(&Walk::wordsTaken), forLadder(&Walk::wordsAdded)}},
            {{{"queue_size_changes", "reads the queue's size while words join and leave it",
               "Read the size once, before the loop over a level"}},
             {forLadder(&Walk::liveLevels)}},
            {{{"no_ladder_not_zero", "does not return 0 when there is no ladder",
               "Return 0 when the search ends without reaching endWord"}},
             forNoLadder([=](const Walk&) { return noLadder; }) + forNoLadder([](const Walk& walk) {
                 return walk.lastLength;
             }) + forNoLadder([](const Walk& walk) { return walk.lastLength + 1; })}};
}
