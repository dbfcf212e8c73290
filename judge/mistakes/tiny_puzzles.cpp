#include "mistakes/tiny_puzzles.h"

// Two puzzles that are compared must differ in one thing. So each word has its own place in the
// list, and a word that cannot be reached fills each other place, also the first and the last.
Puzzle TinyPuzzle::puzzle() const {
    constexpr size_t placeOfEndWord = 4;
    Words list{"bcdefg", "cdefgb", "defgbc", "efgbcd", "fgbcde", "gbcdef"};
    if (listsBeginWord) list[1] = chain.front();
    std::copy(chain.begin() + 1, chain.end() - 1, list.begin() + 2);
    if (listsEndWord) list[placeOfEndWord] = chain.back();
    // A search that goes through the list in one direction then misses the steps to l, or the rest.
    if (letter == 'l') std::swap(list[1], list[placeOfEndWord]);
    return {chain.front(), chain.back(), list};
}

// No word repeats a letter, and only a step has an a or a z. A search from both ends may take a
// step backwards, so there are steps from those two letters as well.
std::vector<TinyPuzzle> tinyPuzzles(bool listsBeginWord) {
    const std::string start = "hjkmpr";
    const std::string far = "stuvwx";
    std::vector<TinyPuzzle> all{
        {TinyPuzzle::Far, {start, far}, listsBeginWord},
        {TinyPuzzle::Far, {start, far}, listsBeginWord, /*listsEndWord=*/false}};
    for (const auto position : {TinyPuzzle::First, TinyPuzzle::Middle, TinyPuzzle::Last}) {
        for (const char letter : std::string_view(listsBeginWord ? "nlaz" : "nlazAZ")) {
            Words chain{start, start};
            chain[letter < 'a' ? 0 : 1].replace(position, 1, toLower({&letter, 1}));
            all.push_back({TinyPuzzle::Step, chain, listsBeginWord, true, position, letter});
            if (letter == 'n')
                all.push_back({TinyPuzzle::Step, chain, listsBeginWord, false, position, letter});
        }
    }
    all.push_back({TinyPuzzle::Chain, {start, "hlkmpr", "hlnmpr"}, listsBeginWord});
    all.push_back({TinyPuzzle::Chain, {start, "hlkmpr", "hlnmpr", "hlnopr"}, listsBeginWord});
    all.push_back({TinyPuzzle::DeadEnd, {start, "njkmpr", far}, listsBeginWord});
    return all;
}
