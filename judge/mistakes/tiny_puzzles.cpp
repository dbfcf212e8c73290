#include "mistakes/tiny_puzzles.h"

// Two puzzles that are compared must differ in one thing. So each word has its own place in the
// list, and a word that cannot be reached fills each other place, also the first and the last.
Puzzle TinyPuzzle::puzzle() const {
    constexpr size_t placeOfEndWord = 4;
    Words list{"bcdefg", "cdefgb", "defgbc", "efgbcd", "fgbcde", "gbcdef"};
    if (listsBeginWord) list[1] = chain.front();
    std::copy(chain.begin() + 1, chain.end() - 1, list.begin() + 2);
    if (listsEndWord) list[placeOfEndWord] = chain.back();
    if (reordersList) std::swap(list[1], list[placeOfEndWord]);
    return {chain.front(), chain.back(), list};
}

namespace {

std::vector<TinyPuzzle> stepsAt(TinyPuzzle::Position position, const std::string& start,
                                bool listsBeginWord) {
    const auto stepTo = [&](char letter) {
        Words chain{start, start};
        chain[1][position] = letter;
        return TinyPuzzle{TinyPuzzle::Step,      chain,    listsBeginWord,
                          /*listsEndWord=*/true, position, letter};
    };
    TinyPuzzle unlisted = stepTo('n');
    unlisted.listsEndWord = false;
    // A search that goes through the list in one direction misses either this step or the others.
    TinyPuzzle reordered = stepTo('l');
    reordered.reordersList = true;
    std::vector<TinyPuzzle> steps{stepTo('n'), unlisted, reordered, stepTo('a'), stepTo('z')};
    if (listsBeginWord) return steps;
    // A search from both ends may take a step backwards.
    for (TinyPuzzle reversed : {stepTo('a'), stepTo('z')}) {
        std::swap(reversed.chain[0], reversed.chain[1]);
        reversed.isReversed = true;
        steps.push_back(reversed);
    }
    return steps;
}

}  // namespace

// No word repeats a letter, and only a step has an a or a z.
std::vector<TinyPuzzle> tinyPuzzles(bool listsBeginWord) {
    const std::string start = "hjkmpr";
    const std::string far = "stuvwx";
    std::vector<TinyPuzzle> all{
        {TinyPuzzle::Far, {start, far}, listsBeginWord},
        {TinyPuzzle::Far, {start, far}, listsBeginWord, /*listsEndWord=*/false}};
    for (const auto position : {TinyPuzzle::First, TinyPuzzle::Middle, TinyPuzzle::Last}) {
        append(all, stepsAt(position, start, listsBeginWord));
    }
    all.push_back({TinyPuzzle::Chain, {start, "hlkmpr", "hlnmpr"}, listsBeginWord});
    all.push_back({TinyPuzzle::Chain, {start, "hlkmpr", "hlnmpr", "hlnopr"}, listsBeginWord});
    all.push_back({TinyPuzzle::DeadEnd, {start, "njkmpr", far}, listsBeginWord});
    return all;
}
