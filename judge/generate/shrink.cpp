// Every step that is kept has fewer letters than the one before, so shrinking always ends.
#include <algorithm>
#include <set>

#include "generate/generate.h"

namespace {

// Replaces the puzzle that is being shrunk, if the candidate is smaller, valid and still fails.
using Offer = std::function<bool(const Puzzle&)>;

// Offers `items` less a run of them, with runs from half the list down to one. An offer that is
// taken must replace `items`.
template <class Items, class Taken>
bool dropRuns(const Items& items, const Taken& taken) {
    bool dropped = false;
    for (size_t run = (items.size() + 1) / 2; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
        for (size_t start = 0; start < items.size();) {
            Items rest = items;
            const auto first = rest.begin() + static_cast<std::ptrdiff_t>(start);
            rest.erase(first,
                       first + static_cast<std::ptrdiff_t>(std::min(run, items.size() - start)));
            if (!rest.empty() && taken(rest)) {
                dropped = true;
            } else {
                start += run;
            }
        }
    }
    return dropped;
}

bool dropWords(const Puzzle& puzzle, const Offer& offer) {
    return dropRuns(puzzle.wordList, [&](const Words& rest) {
        return offer({puzzle.beginWord, puzzle.endWord, rest});
    });
}

// Dropping words cannot shorten a ladder, because each of its words is needed. Moving an end can.
bool moveAnEnd(const Puzzle puzzle, const Offer& offer) {
    const Words& list = puzzle.wordList;
    return std::any_of(list.begin(), list.end(), [&](const std::string& word) {
        return offer({word, puzzle.endWord, removeWord(list, word)}) ||
               offer({word, puzzle.endWord, removeWord(list, puzzle.beginWord)}) ||
               offer({puzzle.beginWord, word, removeWord(list, puzzle.endWord)}) ||
               offer({puzzle.beginWord, word, removeWord(list, word)});
    });
}

// A long ladder would take too many calls word by word, so it loses many steps from an end at once.
bool cutLadder(const Puzzle puzzle, const Offer& offer) {
    constexpr size_t mostWordsOneByOne = 30;
    if (puzzle.wordList.size() <= mostWordsOneByOne) return false;
    const Words ladder = explore(puzzle).ladder;
    const auto offerPart = [&](size_t first, size_t end) {
        const std::set<std::string> kept(&ladder[first], ladder.data() + end);
        const auto isKept = [&](const std::string& word) { return kept.count(word) != 0; };
        return offer({ladder[first], ladder[end - 1], filter(puzzle.wordList, isKept)});
    };
    for (size_t cut = ladder.size() / 2; cut > 0; cut /= 2) {
        if (offerPart(0, ladder.size() - cut) || offerPart(cut, ladder.size())) return true;
    }
    return !ladder.empty() && offerPart(0, ladder.size());
}

bool dropAPosition(const Puzzle puzzle, const Offer& offer) {
    for (size_t i = 0; i < puzzle.wordLength(); ++i) {
        if (offer(withEveryWord(puzzle, [&](std::string& word) { word.erase(i, 1); }))) return true;
    }
    return false;
}

// Cuts a step out of the middle of a ladder, by making its two letters one.
bool mergeTwoLetters(const Puzzle puzzle, const Offer& offer) {
    for (size_t i = 0; i < puzzle.wordLength(); ++i) {
        std::string letters(1, puzzle.beginWord[i]);
        for (const std::string& word : puzzle.wordList) {
            if (letters.find(word[i]) == std::string::npos) letters += word[i];
        }
        for (size_t kept = 0; kept < letters.size(); ++kept) {
            for (const char replaced : letters.substr(kept + 1)) {
                const auto merge = [&](std::string& word) {
                    if (word[i] == replaced) word[i] = letters[kept];
                };
                if (offer(withEveryWord(puzzle, merge))) return true;
            }
        }
    }
    return false;
}

struct ToldToStop {};

void shrinkInPlace(Calls& calls, const std::function<bool(const Calls&)>& stillFails,
                   const std::function<bool()>& mayGoOn) {
    const auto stopIfTold = [&] {
        if (!mayGoOn()) throw ToldToStop();
    };
    const auto adopt = [&](const Calls& candidate) {
        stopIfTold();
        if (!stillFails(candidate)) return false;
        calls = candidate;
        return true;
    };
    for (bool shrank = true; shrank;) {
        shrank = dropRuns(calls, adopt);
        for (size_t i = 0; i < calls.size(); ++i) {
            const Offer offer = [&](const Puzzle& puzzle) {
                stopIfTold();
                if (puzzle.letterCount() >= calls[i].letterCount()) return false;
                if (puzzle.wordList.empty() || findBrokenRule(puzzle)) return false;
                Calls candidate = calls;
                candidate[i] = puzzle;
                if (!stillFails(candidate)) return false;
                calls[i] = puzzle;
                return true;
            };
            while (cutLadder(calls[i], offer) || dropWords(calls[i], offer) ||
                   moveAnEnd(calls[i], offer) || dropAPosition(calls[i], offer) ||
                   mergeTwoLetters(calls[i], offer)) {
                shrank = calls.size() > 1;
            }
        }
    }
}

}  // namespace

Shrunk shrink(Calls calls, const std::function<bool(const Calls&)>& stillFails,
              const std::function<bool()>& mayGoOn) {
    try {
        shrinkInPlace(calls, stillFails, mayGoOn);
    } catch (const ToldToStop&) {
        return {calls, false};
    }
    return {calls, true};
}
