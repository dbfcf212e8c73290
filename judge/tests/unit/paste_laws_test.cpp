// The paste reader's laws, over every form that it reads.
#include "formats/formats.h"
#include "generate/generate.h"
#include "paste/paste.h"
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
         "Explanation: One way is $B -> \"x\" -> y\", which has [\"x\"] as expected 9 words."),
        ("Input:~beginWord =~$B,~endWord =~$E,~wordList =~$L~Output:~$N\n"
         "Explanation:\nThe endWord $E is not in wordList, so it ends"),
        "**Input:**~targetWord =~$E,~startWord =~$B,~wordList =~$L~**Output:**~$N",
        "wordList =~$L,~endWord =~$E,~beginWord =~$B",
        "Begin word:~$B~End word:~$E~The word list:~$L~Output~$W~Expected~$N",
        "输入：~$B，~$E，~$L~输出：~$N\n解释：共 3 个。",
        ("Wrong Answer\n7 / 51 testcases passed\nInput~beginWord =~$B~endWord =~$E~wordList =~$L~"
         "Use Testcase\nStdout\n\"p\" \"q\" [\"q\"] {'p': ['q']}\nOutput~$W~Expected~$N"),
        ("Wrong Answer\n20/51 cases passed (N/A)\nTestcase~$B~$E~$L~Answer~$W~Expected Answer~$N\n"
         "Stdout\nlevel 1"),
        "Runtime Error\nLine 9: type 'int' in operator[] [\"x\nLast Executed Input~$B~$E~$L",
        "✔ Your Input:~$B~$E~$L~✔ Output (0 ms):~$W~✔ Expected (12 ms):~$N",
        "input:~$B~$E~$L~output:~$N",
        "<pre><b>Input:</b>~$B~$E~$L<br><b>Output:</b>&nbsp;$N</pre>",
        ("/*\n * Input: $B,~$E,~$L\n * Output: $N\n */\nclass Solution { int f(string end) {\n"
         "for (char c = 'a'; c <= 'z'; ++c) seen[\"x\"] = {i, j}; int expected = 2; } };"),
        ("# $B\n# $E [$J]\n"
         "for word in input:\n    queue = [word, steps]\n    seen = []\nprint('done')"),
        "test.each([~[~$B,~$E,~$L,~$N,~],~])(\"%s\", check);",
        "{ input:~[$B,~$E,~$L],~output:~\"$N\", explanation: \"one step\" },~];",
        R"({~"beginWord":~$B,~"endWord":~$E,~"wordList":~$L,~"expected":~$N~})",
        R"([~{"wordList":~$L,~"beginWord":~$B,~"endWord":~$E}~])",
        R"({"output":~$N,~"input":~{"beginWord":~$B,~"endWord":~$E,~"wordList":~$L},~"id": {}})",
        R"({"tests":~[{"args":~[$B,~$E,~$L],~"expected_output":~[$N]}],~"source": "mine"})",
        "{$B,~$E,~{~$I~},~$N},",
        "assert(Solution().ladderLength($B,~$E,~vector<string>{$I}) == 9);",
        "int main() {~string beginWord = $B,~endWord = $E;~vector<string> wordList =~{$I};~}",
        R"({"target":~$E,~"start":~$B,~"wordList":~$L,~"expected":~$N,~})"};
}

// Each starts with a case that cannot be read, and so has nothing for a case before it.
Strings unreadableForms() {
    return {"$B $E [cord, card, ward] Output: 41",
            "beginWord: cold, endWord: warm, wordList: [cord, warm], expected: 41",
            "Input: cold warm cord warm Output: 41",
            "Input: cold warm cord warm",
            "- beginWord: cold\n  endWord: warm\n  wordList:\n    - cord\n    - warm",
            "vector<string> list = {\"cord\", \"card\", \"ward\"};",
            "Another list: $L Expected: 41",
            R"({"input": "cold warm cord warm", "output": "41"})"};
}

struct Paste {
    std::string text{};
    Cases cases{};
};

Paste pasteIn(const std::string& form, Random& random) {
    const Words words = thicket(random, randomWord(random, random.between(1, 6)), 6, 3);
    Case entry{{words[0], words[1], takeFirst(random.shuffled(words), random.between(1, 6))}};
    const int answer = static_cast<int>(random.below(40));
    if (contains(form, "$N")) entry.expected = answer;

    std::string text = replaceAll(form, "$B", quote(words[0]));
    text = replaceAll(text, "$E", quote(words[1]));
    text = replaceAll(text, "$L", "[~$I~]");
    text = replaceAll(text, "$I", "\"" + join(entry.puzzle.wordList, "\",~\"") + "\"");
    text = replaceAll(text, "$J", "\"" + join(entry.puzzle.wordList, "\",\n# \"") + "\"");
    text = replaceAll(text, "$N", std::to_string(answer));
    text = replaceAll(text, "$W", std::to_string(answer + 1));
    for (size_t at = text.find('~'); at != std::string::npos; at = text.find('~')) {
        text.replace(at, 1, random.pick(Strings{" ", "\n", "\r\n", "\n    ", "\n\n\t"}));
    }
    return {text, {entry}};
}

Paste together(const Paste& first, const Paste& second, Random& random) {
    const std::string between = random.oneIn(2) ? "\n" : "\n\n";
    return {first.text + between + second.text, first.cases + second.cases};
}

// Returns the warnings.
std::string requireCases(const Paste& paste) {
    CAPTURE(paste.text);
    CaseSet set;
    REQUIRE_NOTHROW(set = parsePaste(paste.text, "file"));
    REQUIRE(set.cases.size() == paste.cases.size());
    for (size_t i = 0; i < set.cases.size(); ++i) {
        REQUIRE(set.cases[i].puzzle == paste.cases[i].puzzle);
        REQUIRE(set.cases[i].expected == paste.cases[i].expected);
    }
    return join(set.warnings, "\n");
}

}  // namespace

TEST_SUITE_BEGIN("readers");

TEST_CASE("layout: line breaks and indentation between values change nothing") {
    Random random(1);
    for (const std::string& form : readableForms()) {
        for (int round = 0; round < 100; ++round) {
            const Paste paste = pasteIn(form, random);
            REQUIRE_MESSAGE(requireCases(paste) == "", paste.text);
        }
    }
}

TEST_CASE("joining: two texts give the cases of the first and then those of the second") {
    Random random(2);
    for (const std::string& firstForm : readableForms()) {
        for (const std::string& secondForm : readableForms()) {
            for (int round = 0; round < 4; ++round) {
                const Paste first = pasteIn(firstForm, random);
                const Paste second = pasteIn(secondForm, random);
                const Paste both = together(first, second, random);
                REQUIRE_MESSAGE(requireCases(both) == "", both.text);
            }
        }
    }
}

TEST_CASE("accounting: what is in no case is named by its line, and answers no other case") {
    Random random(3);
    for (const std::string& form : readableForms()) {
        for (const std::string& lostForm : unreadableForms()) {
            const Paste first = pasteIn(form, random);
            const Paste last = pasteIn(random.pick(readableForms()), random);
            const std::string before = first.text + "\n\n";
            const std::string lost = replaceAll(pasteIn(lostForm, random).text, "\n", " ");
            const std::string text =
                before + replaceAll(lost, "\r", "") + "\n\nInput:\n" + last.text;
            CAPTURE(text);
            CHECK_SAYS(replaceAll(requireCases({text, first.cases + last.cases}), ",", ";"),
                       "on line " + std::to_string(countNewlines(before) + 1) + ";");
        }
    }
}

TEST_CASE("nothing wrong is saved: text that is cut anywhere gives its own cases or an error") {
    Random random(4);
    size_t timesBothWereRead = 0;
    for (const std::string& form : readableForms()) {
        const Paste first = pasteIn(random.pick(readableForms()), random);
        const Paste second = pasteIn(form, random);
        const Paste both = together(first, second, random);
        for (size_t size = first.text.size(); size <= both.text.size(); ++size) {
            CAPTURE(both.text.substr(0, size));
            Cases cases;
            try {
                cases = parsePaste(both.text.substr(0, size), "file").cases;
            } catch (const InputError&) {
                continue;
            }
            REQUIRE(cases.size() <= 2);
            timesBothWereRead += cases.size() == 2 ? 1 : 0;
            CHECK(cases[0].expected == first.cases[0].expected);
            for (size_t i = 0; i < cases.size(); ++i) {
                CHECK(cases[i].puzzle == both.cases[i].puzzle);
            }
        }
    }
    CHECK(timesBothWereRead >= readableForms().size());
}

TEST_CASE("a name wins: in any order, and whatever stands between") {
    const Strings distractions{"",
                               "# was \"dog\"",
                               "// or \"lot\", \"log\"",
                               "/* not \"was\" */",
                               "Note that \"hot\" and \"dot\" are close.",
                               "seen = [\"x\", \"y\"]"};
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        std::string form;
        for (const std::string& field :
             random.shuffled(Strings{"beginWord =~$B", "endWord =~$E", "wordList =~$L"})) {
            form += field + " " + random.pick(distractions) + "\n";
        }
        requireCases(pasteIn(form + "done", random));
    }
}

TEST_CASE("a list may stand in any pair of brackets, behind any constructor") {
    Random random(6);
    for (const std::string list :
         {"{~$I~}", "(~$I,~)", "Arrays.asList(~$I~)", "listOf($I)", "[]string{$I}",
          "new String[] {$I}", "new ArrayList<>(List.of($I))", "vec![$I]"}) {
        for (int round = 0; round < 50; ++round) {
            const Paste paste = pasteIn("beginWord = $B~endWord = $E~wordList = " + list, random);
            // One word in round brackets may as well be a file's name.
            if (contains(list, "(") && paste.cases[0].puzzle.wordList.size() == 1) continue;
            REQUIRE_MESSAGE(requireCases(paste) == "", paste.text);
        }
    }
}

TEST_CASE("a comment between a case's values changes nothing, and draws no case of its own") {
    const Strings comments{"// beginWord\n",  "// endWord\n",
                           "# \"old\",\n",    "/* \"old\", */",
                           "/* endWord = */", "\n// wordList = [\"old\"]\n",
                           "// don't\n",      "\n  # endWord = \"old\"\n",
                           "/* [\n */",       ""};
    Random random(11);
    for (const std::string form :
         {"check(^$B,^$E,^{^$I^});^", "^beginWord =^$B^endWord =^$E^wordList =^[^$I^]^",
          "wordList =^[$I]^endWord =^$E^beginWord =^$B\n", "f($B,^$E,^new String[] {$I})",
          "words =^[$I]^\nf($B,^$E,^words)"}) {
        for (int round = 0; round < 200; ++round) {
            Paste paste = pasteIn(form, random);
            paste.text = replaceAll(paste.text, "\", \"", "\",^\"");
            for (size_t at = paste.text.find('^'); at != std::string::npos;
                 at = paste.text.find('^')) {
                paste.text.replace(at, 1, " " + random.pick(comments) + " ");
            }
            requireCases(paste);
        }
    }
}

TEST_CASE("no case has some words inside comments and some outside") {
    for (const char* text : {"\"a\" \"b\"\n// [\"b\"]\nend;", "# \"a\"\n\"b\" [\"b\"]",
                             "beginWord = \"a\" /* endWord = \"b\" */ wordList = [\"b\"]",
                             "// list = [\"b\"]\nf(\"a\", \"b\", list)"}) {
        CHECK_THROWS_WITH(parsePaste(text, "file"), doctest::Contains("no case"));
    }
}

TEST_CASE("an answer may stand in a comment or under a heading, and a # may number a case") {
    for (const char* text :
         {"f(\"a\", \"b\", [\"b\"])  // Expected: 2", "Case #1: \"a\"\n\"b\" [\"b\"] Output 2",
          "### Input\n\"a\" \"b\" [\"b\"]\n### Output\n2",
          "See https://a.b \"a\"\n\"b\" [\"b\"] Output 2"}) {
        CHECK(requireCases({text, {{{"a", "b", {"b"}}, "", "", 2}}}) == "");
    }
}

TEST_CASE("plain code around a case neither hides it nor draws a warning") {
    Random random(12);
    for (const char* form :
         {"for (i=0;i<n;i++) check($B,$E,{$I}) > 0;", "if (a<b && check($B, $E, {$I}) > 0) {}",
          "steps($B, $E,\n\n    new String[] {$I});", "$B $E $L\nletter = chr(ord('a') + k)"}) {
        CHECK(requireCases(pasteIn(form, random)) == "");
    }
}

TEST_CASE("rows inside strings are named, however short their words are") {
    const std::string text = "\"a\" \"b\" [\"b\"]\n@Rows({\"'x', 'y', 'z,y', 2\"})";
    CHECK_SAYS(requireCases({text, {{{"a", "b", {"b"}}}}}), "on line 2");
}

// At these sizes, a recursion would overflow the stack and quadratic time would take an hour.
TEST_CASE("a long run of one thing is read to its end, or refused") {
    constexpr size_t times = 300'000;
    CHECK_THROWS_AS(parsePaste("Expected" + join(Strings(times, " is"), ""), "file"), InputError);
    CHECK_THROWS_AS(parsePaste(std::string(4 * times, '"'), "file"), InputError);
    std::string keys;
    for (size_t key = 0; key < times; ++key) keys += "\"k" + std::to_string(key) + "\": 1, ";
    CHECK_THROWS_WITH(parsePaste("{" + keys + "\"last\": 1}", "file"),
                      doctest::Contains("over the limit of 5,000 keys"));
}

TEST_CASE("a call's arguments make up no case") {
    for (const char* code :
         {R"(x = "a"; y = "b"; print("c"))", R"(f("cold", "warm", load("data")))",
          R"(f("cold", "warm", open("words", "r")))"}) {
        CHECK_THROWS_WITH(parsePaste(code, "file"), doctest::Contains("no case"));
    }
}

TEST_CASE("an answer goes with its own case, before it or after it") {
    Random random(7);
    for (const char* form : {"Expected:~$N~Input:~$B~$E~$L", "Input:~$B~$E~$L~Expected:~$N",
                             "Output:~$N~beginWord = $B,~endWord = $E,~wordList = $L"}) {
        for (int round = 0; round < 50; ++round) {
            Paste paste = pasteIn(form, random);
            for (size_t more = random.below(4); more > 0; --more) {
                const Paste next = pasteIn(form, random);
                paste = together(paste, next, random);
            }
            REQUIRE_MESSAGE(requireCases(paste) == "", paste.text);
        }
    }
}

TEST_CASE("answers that could be for either of two cases are named, and not used") {
    Random random(8);
    const Paste paste = pasteIn("Expected: 1\n$B $E [$I]\nExpected: 2\n", random);
    const std::string warning = requireCases(paste);
    CHECK_SAYS(warning, "the case before it or the case after it");
    CHECK_SAYS(warning, "lines 1, ");
}

TEST_CASE("code with no case in it draws no warning") {
    Random random(9);
    for (const char* file : {"solution/classic/three_parts.cpp", "solution/classic/plain_bfs.cpp",
                             "solution/classic/two_ended.cpp", "judge/driver/driver.cpp"}) {
        const Paste paste = pasteIn(random.pick(readableForms()), random);
        CHECK(requireCases({paste.text + "\n\n" + readText(file), paste.cases}) == "");
    }
}

TEST_CASE("a fault in a JSON string is put on the string's line") {
    const std::string text =
        "[\n\n\n\n"
        R"({"input": "\"a\" \"b\" [\"B\"]"}])";
    CHECK_THROWS_WITH(parsePaste(text, "file"), doctest::Contains("line 5"));
}

TEST_CASE("what is saved is judged: every case that is read is read again from its file") {
    Random random(10);
    for (const std::string& form : readableForms()) {
        const Cases read = parsePaste(pasteIn(form, random).text, "file").cases;
        const Cases again = parseCaseFile(formatCaseFile(read), "file").cases;
        CHECK(again.at(0).puzzle == read.at(0).puzzle);
    }
}

TEST_CASE("a list inside other JSON has the same limit as any") {
    const std::string words = replaceAll(std::string(maxWords, ','), ",", "\"a\",") + "\"a\"";
    CHECK_THROWS_WITH(parsePaste(R"({"args": ["a", "b", [)" + words + "]]}", "file"),
                      doctest::Contains("over the limit of 1,000,000 words"));
}

TEST_CASE("a run of answers goes to as many cases, in order") {
    const std::string three = R"("a" "b" ["b"] Input "a" "c" ["c"] "a" "d" [] )";
    const Cases cases = parsePaste(three + "Output\n7\n8\nExpected\n2\n0\n20/51", "file").cases;
    REQUIRE(cases.size() == 3);
    CHECK(cases[0].expected == std::nullopt);
    CHECK(cases[1].expected == 2);
    CHECK(cases[2].expected == 0);
}

TEST_CASE("an unknown key is named once, however many lines have it") {
    const Strings lines(50, oneStepCase('b', R"(, "id": 1)"));
    const CaseSet set = parsePaste(join(lines, "\n"), "file");
    CHECK(set.cases.size() == lines.size());
    REQUIRE(set.warnings.size() == 1);
    CHECK_SAYS(set.warnings[0], "unknown key \"id\"");
}

TEST_SUITE_END();
