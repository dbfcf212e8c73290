// Each case in a file is judged, or is refused with its line.
#include "formats/formats.h"
#include "generate/generate.h"
#include "tests/workspace.h"

namespace {

// B, E and L stand for the three arguments.
Strings shapesThatAreRead() {
    return {R"({"beginWord": $B, "endWord": $E, "wordList": $L})",
            R"({"word_list": $L, "end_word": $E, "begin_word": $B, "id": 7, "tags": ["bfs"]})",
            R"({"start": $B, "target": $E, "words": $L})",
            R"({"from": $B, "to": $E, "bank": $L})",
            R"([$B, $E, $L])",
            R"({"args": [$B, $E, $L]})",
            R"({"input": {"beginWord": $B, "endWord": $E, "wordList": $L}})",
            R"({"input": [$B, $E, $L]})",
            R"({"input": "<$B $E $L>"})",
            R"({"stdin": ["<$B>", "<$E>", "<$L>"]})",
            R"("Try <beginWord = $B, endWord = $E, wordList = $L> first")",
            R"-("assert <solve($B, $E, $L)>")-"};
}

Strings shapesWithFault() {
    return {R"({"s": $B, "t": $E, "w": $L})",
            R"({"beginWord": $B, "wordList": $L})",
            R"({"start": $B, "target": $E})",
            R"({"start": $B, "words": $L})",
            R"({"start": $B, "target": $E, "bank": $L, "seen": []})",
            R"({"beginWord": $B, "endWord": $E, "wordList": $L, "expected": -1})",
            R"({"input": [$B, $E, $L], "timeLimitMs": 0})",
            R"([$B, $L])",
            R"({"input": "<$B $E>"})",
            R"({"stdin": "<$B $E> [ab, cd]"})",
            R"-({"code": "<s = $B; t = $E; w = $L; w.add($E)>"})-"};
}

// X stands for the case that is put in, and A and Z for two others, and ~ for a line break.
Strings placesForCase() {
    return {R"([$A,~$X,~ $Z])",
            R"({"one": $A, ~"two": $X,~ "three": $Z})",
            R"({"basic": [$A], "edge": [~$X~], "large": [$Z]})",
            R"({"tests": [$A], "meta": {"old": {~"extra": $X~}}, "more": [[$Z]]})",
            R"([{"beginWord": "a", "endWord": "b", "wordList": [], ~"also": $X~}, $Z])",
            R"([{"input": ["a", "b", []], "expected": 0, "also": [~$X~]}, $Z])",
            R"([{"start": "a", "end": "b", "words": [], "also": {~"next": $X~}}, $Z])"};
}

// The part between < and > is text in a string, so it gets single quotes.
std::string writeCaseIn(std::string shape, const Puzzle& puzzle) {
    shape = replaceAll(shape, "$B", quote(puzzle.beginWord));
    shape = replaceAll(shape, "$E", quote(puzzle.endWord));
    shape = replaceAll(shape, "$L", "[\"" + join(puzzle.wordList, "\", \"") + "\"]");
    std::string json;
    bool isInString = false;
    for (const char c : shape) {
        if (c == '<' || c == '>') {
            isInString = c == '<';
        } else {
            json += isInString && c == '"' ? '\'' : c;
        }
    }
    return json;
}

Puzzle withSlip(Puzzle puzzle, Random& random) {
    const std::vector<std::function<void()>> slips{[&] { puzzle.beginWord[0] = 'A'; },
                                                   [&] { puzzle.endWord += 's'; },
                                                   [&] { puzzle.endWord = puzzle.beginWord; },
                                                   [&] { puzzle.wordList.back().back() = '1'; },
                                                   [&] { puzzle.wordList.back() += 's'; },
                                                   [&] { puzzle.wordList.push_back(puzzle.wordList[0]); }};
    random.pick(slips)();
    return puzzle;
}

}  // namespace

TEST_SUITE_BEGIN("readers");

TEST_CASE(
    "a case of any shape, at any place, is judged or refused by its line, and costs no other") {
    Random random(9);
    for (int round = 0; round < 3000; ++round) {
        const Words words = thicket(random, randomWord(random, random.between(2, 6)), 5, 3);
        const Puzzle puzzle{words[0], words[1], random.shuffled(words)};
        const bool hasFaultyShape = random.below(3) == 0;
        const bool hasSlip = !hasFaultyShape && random.below(2) == 0;
        const std::string shape =
            random.pick(hasFaultyShape ? shapesWithFault() : shapesThatAreRead());
        const std::string planted = writeCaseIn(shape, hasSlip ? withSlip(puzzle, random) : puzzle);
        std::string text = replaceAll(random.pick(placesForCase()), "$A", oneStepCase('b'));
        text = replaceAll(replaceAll(text, "$Z", oneStepCase('z')), "$X", planted);
        text = replaceAll(text, "~", "\n");
        CAPTURE(text);

        const CaseSet set = parseCaseFile(text, "file");
        REQUIRE(set.cases.size() + set.errors.size() == 3);
        REQUIRE(set.cases.front().puzzle.endWord == "b");
        REQUIRE(set.cases.back().name == "file#3");
        if (!hasFaultyShape && !hasSlip) {
            REQUIRE(set.cases.at(1).puzzle == puzzle);
            continue;
        }
        REQUIRE(set.errors.size() == 1);
        REQUIRE(startsWith(set.errors[0].message, "file, line 2: in case 2, "));
    }
}

TEST_SUITE_END();
