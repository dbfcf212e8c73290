// Text is read whole or refused, in every form that people paste.
#include "formats/formats.h"
#include "generate/generate.h"
#include "tests/workspace.h"

namespace {

// In a form, B, E and L stand for the three arguments, I for the items of the list (J for them in
// comments), N for the answer and W for a wrong one. ~ is a place between values, where any layout
// may stand.
Strings readableForms() {
    return {
        "$B~$E~$L",
        "$B,~$E,~$L~Output~$N",
        "$B~$E and the list is~$L",
        ("Example 1:\nInput:~beginWord =~$B,~endWord =~$E,~wordList =~$L~Output:~$N\n"
         "Explanation: One way is $B -> \"x\"\n-> y\" -> $E, which has 9 words."),
        ("Input:~beginWord =~$B,~endWord =~$E,~wordList =~$L~Output:~$N\n"
         "Explanation:\n\nThe endWord $E is not in wordList, so it ends"),
        "**Input:**~targetWord =~$E,~startWord =~$B,~wordList =~$L~**Output:**~$N",
        "wordList =~$L,~endWord =~$E,~beginWord =~$B",
        "Begin word:~$B~End word:~$E~The word list:~$L~Output~$W~Expected~$N",
        "输入：~$B，~$E，~$L~输出：~$N\n解释：共 3 个，$E 不在字典中。",
        "解答错误\n输入~$B~$E~$L\n标准输出\n$B\n\n$E [$I]\n输出~$W~预期结果~$N",
        ("Wrong Answer\n7 / 51 testcases passed\nInput~beginWord =~$B~endWord =~$E~wordList =~$L~"
         "Use Testcase\nStdout\n\"p\" \"q\" [\"q\"] {'p': "
         "['q']}\n\nq = [p]\nOutput~$W~Expected~$N"),
        ("Wrong Answer\n20/51 cases passed (N/A)\nTestcase~$B~$E~$L~Answer~$W~Expected Answer~$N\n"
         "Stdout\nlevel 1\n"),
        ("Runtime Error\nLine 9: overflow in type 'int'; cannot convert from 'a' to 'bool' or $B\n"
         "  [32, 136) 'cnt' (line 7)\n0x7f:[fa]fa\nLast Executed Input~beginWord =~$B~endWord "
         "=~$E~wordList =~$L"),
        "for (char c = 'a'; c <= 'z'; ++c) if (target == 'x') check($B,~$E,~{$I});",
        "beginWord = $B, mode = 'quickestway', endWord = $E, wordList = $L",
        "s = $B; t = $E; words = Arrays.asList($I); print(words.size(), words[0] == t)",
        "beginWord = $B, endWord = $E, wordList = [$I]\nwordList[i].length == beginWord.length",
        "✔ Your Input:~$B~$E~$L~✔ Output (0 ms):~$W~✔ Expected (12 ms):~$N",
        "\x1b[1minput:\x1b[0m~$B~$E~$L~output:~\x1b[1;32m$N",
        "<pre><b>Input:</b>~$B~$E~$L<br><b>Output:</b>&nbsp;$N</pre>",
        "# $B\n# $E [$J]\n",
        "// Input: $B, $E, [$I]",
        "test.each([~[~$B,~$E,~$L,~7,~],~])(\"%s to %s\", check);",
        "{\"a_long_title\", $B,~$E,~[]string{~$I~},~7},",
        "for (i=0;i<n;i++) check($B,~$E,~vector<string>{$I}) > 0;",
        "assertEquals(7, ladderLength($B,~$E,~Arrays.asList(~$I~)));",
        "int main() {~string endWord($E), beginWord = $B;~vector<string> wordList =~{$I};~}",
        "let end_word: &str = $E;\nlet begin_word = String::from($B);\nlet words = vec![$I];",
        "{'beginWord':~$B,~'endWord':~$E,~'wordList':~($I,),~'expected':~$N}",
        R"({~"beginWord":~$B,~"endWord":~$E,~"wordList":~$L,~"expected":~$N~})",
        R"([~{"output":~$N,~"input":~[$B,~$E,~$L]}~])"};
}

// The first line of each has what cannot be read.
Strings unreadableForms() {
    return {"$B $E [cord, card, ward]",
            "s = \"abcdefgh\"; t = \"abcdefgi\"; words = [abcdefgi]",
            "\"abcdefgh\" \"abcdefgi\"",
            "$B",
            "// 'abcdefgh' is next",
            "start = 'abcdefgh'",
            "End word: 'abcdefgh'",
            "check('abcdefgh', 'a')",
            "$B $E [$I] 'abcdefgh'",
            "\"co",
            "hit hot [hot]",
            "s = $B; t = $E; /* or $B */ words = [$I]",
            "check($E, $B, $E, [$I])",
            "s = $B; t = $E; words = [$I]; words.push_back(t);",
            "s = $B; t = $E; words = [$I]; it.ladderLength(s, t, words); words.pop();",
            "s = $B; t = $E; std::vector<std::string> dict{$I}; dict[0] = t;",
            "s = $B; t = $E; bank: List[str] = [$I]; bank += more",
            "val s = $B; val t = $E; val w: MutableList<String> = mutableListOf($I); w.add($E)",
            "s = $B; t = $E; w: list = [$I]; w.append(t)",
            "s = $B; t = $E; w = [$I]; insert(w, $E, 0)",
            "s = $B; t = $E; w = [$I]; w << $E",
            "s = $B; t = $E; w = [$I]; print(it.ladderLength(s, t, w)); t = $B",
            "s = $B; t = $E; w = [$I]; cout << it.ladderLength(s, $B, w);",
            "s = $B; t = $E; w = [$I]; log(ladderLength(s, t, w)); w.push(t);",
            "check($B, $E, []); add($E)",
            "s := $B; t := $E; words := []string{$I}; words = append(words, t)",
            "- beginWord: cold\n  endWord: warm\n  wordList:\n    - cord\n    - warm",
            "Input: cold warm cord warm Output: 41",
            "vector<string> list = {\"cord\", \"card\", \"ward\"};",
            "beginWord = $B, endWord = $E, wordList = [$I]; wordList.push_back($E);",
            "beginWord = $B, endWord = $E, wordList = [$I]; wordList.push_back(endWord);",
            "beginWord = $B, endWord = $E, wordList = [$I]; wordList += more",
            "beginWord = $B, endWord = $E, wordList = load(); other = [$I]",
            "beginWord = $B, endWord = $E /* or $B */, wordList = [$I]",
            "f($B, $E, [$I] + more)",
            "f($B, $E, more + [$I])",
            "f($B, $E, [$I].concat(more))",
            "f($B, $E, [$I, ...more])",
            "f($B, $E, load($E))",
            "words = [$I]; f($B, $E, words)",
            "$B $E [$I,\n  # $B,\n]",
            "$B $E [$I] Output: 2.5",
            "$B $E [$I] Expected: 2 Expected: 3",
            "{'beginWord': $B, 'endWord': $E, 'wordList': [$I], 'timeLimitMs': 5}"};
}

struct Paste {
    std::string text{};
    Cases cases{};
};

Paste pasteIn(const std::string& form, Random& random, size_t extraLetters = 0) {
    const size_t length = random.between(1, 6) + extraLetters;
    const Words words = thicket(random, randomWord(random, length), 6, 3);
    Case entry{{words[0], words[1], takeFirst(random.shuffled(words), random.between(1, 6))}};
    const int answer = static_cast<int>(random.below(40));
    if (contains(form, "$N")) entry.expected = answer;

    std::string text = replaceAll(form, "$B", quote(words[0]));
    text = replaceAll(text, "$E", quote(words[1]));
    text = replaceAll(text, "$L", "[~$I~]");
    text = replaceAll(text, "$I", "\"" + join(entry.puzzle.wordList, "\", \"") + "\"");
    text = replaceAll(text, "$J", "\"" + join(entry.puzzle.wordList, "\",\"\n#") + "\"");
    text = replaceAll(text, "$N", std::to_string(answer));
    text = replaceAll(text, "$W", std::to_string(answer + 1));
    for (size_t at = text.find('~'); at != std::string::npos; at = text.find('~')) {
        text.replace(at, 1, random.pick(Strings{" ", "\n", "\r\n", "\n    ", "\n\n\t"}));
    }
    return {text, {entry}};
}

Paste together(const Paste& first, const Paste& second) {
    return {first.text + "\n" + second.text, first.cases + second.cases};
}

// The message, or "" if the text is read.
std::string refusalOf(const std::string& text) {
    try {
        const Refusals errors = parsePaste(text, "file").errors;
        return errors.empty() ? "" : errors[0].message;
    } catch (const InputError& error) {
        return error.what();
    }
}

void requireCases(const Paste& paste) {
    CAPTURE(paste.text);
    REQUIRE(refusalOf(paste.text) == "");
    const Cases cases = parsePaste(paste.text, "file").cases;
    REQUIRE(cases.size() == paste.cases.size());
    for (size_t i = 0; i < cases.size(); ++i) {
        REQUIRE(cases[i].puzzle == paste.cases[i].puzzle);
        REQUIRE(cases[i].expected == paste.cases[i].expected);
    }
}

}  // namespace

TEST_SUITE_BEGIN("readers");

TEST_CASE("each form is read, whatever the line breaks and indentation between its values") {
    Random random(1);
    for (const std::string& form : readableForms()) {
        for (int round = 0; round < 50; ++round) requireCases(pasteIn(form, random));
    }
}

TEST_CASE("two texts in a row give the cases of the first and then those of the second") {
    Random random(2);
    for (const std::string& firstForm : readableForms()) {
        for (const std::string& secondForm : readableForms()) {
            // Too long for any word that the second text quotes ahead of its case.
            const Paste first = pasteIn(firstForm, random, /*extraLetters=*/12);
            requireCases(together(first, pasteIn(secondForm, random)));
        }
    }
}

TEST_CASE("anything that is left over refuses all, with its line and the three lines to paste") {
    Random random(3);
    for (const std::string& form : readableForms()) {
        for (const std::string& unreadableForm : unreadableForms()) {
            const std::string before = pasteIn(form, random).text + "\n\n";
            const std::string unreadable = pasteIn(unreadableForm, random).text;
            CAPTURE(before + unreadable);
            const std::string refusal = refusalOf(before + unreadable);
            CHECK_SAYS(refusal, "file, line " + std::to_string(countNewlines(before) + 1) + ": ");
            CHECK_SAYS(refusal, "\n    " + splitLines(unreadable)[0].substr(0, 40));
            CHECK_SAYS(refusal, "\n    \"hit\"\n    \"cog\"\n    [");
        }
    }
}

TEST_CASE("text that is cut anywhere gives its own puzzles or a refusal") {
    Random random(4);
    for (const std::string& form : readableForms()) {
        const Paste first = pasteIn(random.pick(readableForms()), random);
        const Paste both = together(first, pasteIn(form, random));
        for (size_t size = first.text.size(); size <= both.text.size(); ++size) {
            const std::string text = both.text.substr(0, size);
            const bool isEmptyList = endsWith(text, "[]");  // what is left of []string{"a"}
            if (isEmptyList || !refusalOf(text).empty()) continue;
            CAPTURE(text);
            const Cases cases = parsePaste(text, "file").cases;
            REQUIRE(cases.size() <= 2);
            for (size_t i = 0; i < cases.size(); ++i)
                CHECK(cases[i].puzzle == both.cases[i].puzzle);
        }
    }
}

TEST_CASE("examples in comments are read, with a solution's code after them") {
    const std::string python =
        "class Solution:\n"
        "    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:\n"
        "        wordList = set(wordList); wordList.discard(beginWord)\n"
        "        for c in range(ord('a'), ord('z') + 1): seen = []; q = [word, steps]\n"
        "        if word == endWord: return expected\n"
        "        print('finished')";
    const std::string example =
        "/*\n * Given beginWord and endWord, and wordList. 1 <= beginWord.length, sk == endWord\n"
        " * Input: beginWord = $B, endWord = $E, wordList = [$I]\n * Output: $N\n"
        " * Explanation: $B ->\n * $E\", and that's all.\n */";
    Random random(5);
    for (const std::string& code : {python, readText("solution/classic/plain_bfs.cpp")}) {
        requireCases(together(pasteIn(example, random), {code}));
    }
}

TEST_CASE(
    "a later word refuses the text if it is as long as the case's, but not a solution's letter") {
    CHECK_SAYS(refusalOf("'hit' 'hot' ['hot']\nOr is it 'hat'?"),
               "line 2: the word \"hat\" is left");
    CHECK(refusalOf("'hit' 'hot' ['hot']\nOr is it 'that'?") == "");
    CHECK(refusalOf("'a' 'b' ['b']\nint ladderLength() { char c = 'a'; }") == "");
    CHECK_SAYS(refusalOf("'ab' 'bb' ['bb']\nint ladderLength() { f('ab'); }"), "is left over");
}

TEST_CASE("quotes of any kind are read, and so is an empty list") {
    for (const char* text :
         {"'a' 'b' []", "“a”，‘b’，【】", "&quot;a&quot;\u00A0&#39;b&#39; wordList = []",
          R"('\"a\"\n\"b\"\n[]')"}) {
        requireCases({text, {{{"a", "b", {}}}}});
    }
}

TEST_CASE("several answers under one heading go to as many cases, in order") {
    const std::string three = R"("a" "b" ["b"] "a" "c" ["c"] "a" "d" [] )";
    const Cases cases = parsePaste(three + "Output\n7\n8\nExpected\n2\n0\n20/51", "file").cases;
    REQUIRE(cases.size() == 3);
    CHECK(cases[0].expected == std::nullopt);
    CHECK(cases[1].expected == 2);
    CHECK(cases[2].expected == 0);
    CHECK_SAYS(refusalOf("Expected: 2\n" + three), "line 1: this answer follows no case");
}

TEST_CASE("a paste that breaks the problem's rules, or has no case, is told so") {
    CHECK_SAYS(refusalOf("\"a\"\n\"b\"\n[\"b\",\"B\"]"), "line 3: in case 1, \"B\"");
    CHECK_SAYS(refusalOf(R"("hit" "cogs" ["hot"])"), "\"cogs\" has 4 letters");
    CHECK_SAYS(refusalOf(""), "contains no case");
    CHECK_SAYS(refusalOf("hit dot [hot, dot]"), "this list has no quotes");
}

TEST_CASE("JSON Lines keep their notes, and are refused whole if cut off") {
    const std::string lines =
        oneStepCase('b') + "\r\n\r\n" + oneStepCase('c', R"(, "note": "it's")");
    CHECK(parsePaste(lines, "file").cases.at(1).note == "it's");
    CHECK_SAYS(refusalOf(lines.substr(0, lines.size() - 1)), "line 3: broken JSON");
}

TEST_CASE("JSON Lines of rows keep their answers, and a row that is cut off refuses them all") {
    const std::string first = R"(["a", "b", ["b"], 7])";
    const std::string second = R"(["a","c",["b","c"],12])";
    const Cases cases{{{"a", "b", {"b"}}, "", "", 7}, {{"a", "c", {"b", "c"}}, "", "", 12}};
    for (const char* between : {"\n", ",\n", "\r\n\r\n  ", "\n# and\n"}) {
        requireCases({first + between + second, cases});
    }
    requireCases({"[" + first + "]\n[" + second + "]", cases});
    requireCases({"[\"a\", \"b\", [\"b\"]]\nOutput: 7\n" + second, cases});
    for (const size_t size : {1U, 9U, 14U, 18U, 19U, 21U}) {
        CHECK_SAYS(refusalOf(first + "\n" + second.substr(0, size)), "line 2: ");
    }
}

TEST_CASE("a list that is not closed says so") {
    for (const std::string list : {R"(["hot","do)", R"(["hot","dot",)", "[\n\"hot\"…", R"({"ho)"}) {
        CHECK_SAYS(refusalOf("\"hit\"\n\"cog\"\n" + list), "line 3: this list is not closed");
    }
    CHECK_SAYS(
        refusalOf("beginWord = 'a'\nendWord = 'b'\nwordList =\n['c','d\nView all\n'a' 'b' []"),
        "line 4: this list is not closed");
}

// At this size, a recursion would overflow the stack and quadratic time would take an hour.
TEST_CASE("a long run of one thing is read to its end" * slow()) {
    constexpr size_t times = 100'000;
    for (const char* part : {"Expected ", "\"", "[", "\"a\",", "\n", "Explanation Input ", "<a",
                             "[{},0", "x 'a' ", "[\n", "w = ['a'] w[", "- ", "['a'] Stdout\n\n"}) {
        CHECK(refusalOf(join(Strings(times, part), "")) != "");
    }
    CHECK(parsePaste(join(Strings(times, R"(["a", "b", [], 0])"), " "), "file").cases.size() ==
          times);
    std::string keys;
    for (size_t key = 0; key < times; ++key) keys += ", \"k" + std::to_string(key) + "\": {}";
    CHECK(parsePaste(oneStepCase('b', keys), "file").cases.size() == 1);
    CHECK(parsePaste("[" + join(Strings(times, R"({"a": "'a' 'b' []"})"), ",") + "]", "file")
              .cases.size() == 1);
}

TEST_SUITE_END();
