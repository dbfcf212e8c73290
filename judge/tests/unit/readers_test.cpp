#include "formats/formats.h"
#include "generate/generate.h"
#include "paste/paste.h"
#include "tests/workspace.h"

namespace {

using Reader = CaseSet (*)(const std::string&, const std::string&);
using Pairs = std::vector<std::pair<std::string, std::string>>;

// The message, or "" if the text is read.
std::string errorOf(Reader read, const std::string& text) {
    try {
        read(text, "file");
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

void checkReadsAsHitDot(Reader read, const std::string& text, std::optional<int> expected) {
    CAPTURE(text);
    const CaseSet reading = read(text, "file");
    REQUIRE(reading.cases.size() == 1);
    CHECK(reading.cases[0].puzzle == Puzzle{"hit", "dot", {"hot", "dot"}});
    CHECK(reading.cases[0].expected == expected);
    CHECK(reading.warnings.empty());
}

std::string hitDotWith(const std::string& fields) {
    return R"({"beginWord": "hit", "endWord": "dot", "wordList": ["hot", "dot"],)"
           "\n" +
           fields + "\n}";
}

std::string hitDotListing(const std::string& list) {
    return R"({"beginWord": "hit", "endWord": "dot", "wordList": )" + list + "}";
}

Case randomCase(Random& random) {
    const Words words = thicket(random, randomWord(random, random.between(2, 12)), 30, 3);
    return {{words[0], words[1], random.shuffled(words)},
            "",
            "a \"note\"\\\n词",
            random.below(99),
            {7, std::nullopt}};
}

std::string asExample(const Case& entry) {
    return "Input: beginWord = \"" + entry.puzzle.beginWord + "\", endWord = \"" +
           entry.puzzle.endWord + "\", wordList = [\"" + join(entry.puzzle.wordList, "\",\"") +
           "\"]\nOutput: " + std::to_string(entry.expected.value_or(0)) +
           "\nExplanation: it's \"so\".\n";
}

}  // namespace

TEST_SUITE_BEGIN("readers");

TEST_CASE("case files are read as people write them") {
    for (
        const std::string& text : Strings{
            hitDotWith(R"("expected": "3")"), hitDotWith(R"("expected": 3.0, "note": null)"),
            "// mine\r\n[" + hitDotWith("/* sure */ \"EXPECTED\": 3\r") + "]",
            R"({"expected": 3, "word_list": ["hot", "dot"], "EndWord": "dot", "BEGIN_WORD": "hit"})"}) {
        checkReadsAsHitDot(parseCaseFile, text, 3);
    }
}

TEST_CASE("an unknown key stays with its case, whatever it holds") {
    const CaseSet reading =
        parseCaseFile(hitDotWith(R"("timeLimit": {"expected": [1, {}]})"), "file");
    CHECK(reading.cases.at(0).unknownKeys == Lines{"timeLimit"});
    CHECK_FALSE(reading.cases[0].expected);
}

TEST_CASE("a bad case file is refused with its line and cause") {
    for (const auto& error :
         Pairs{{" \n", "file: is empty"},
               {"[]", "array is empty"},
               {"5", "must be an object"},
               {"[[" + hitDotListing("[]") + "]]", "must be an object"},
               {hitDotWith("\"expected\": 3,"), "line 2: broken JSON"},
               {hitDotListing("[]") + "{}", "broken JSON"},
               {R"({"beginWord": "a", "wordList": []})", "endWord is missing"},
               {R"({"beginWord": "a", "endWord": "b", "wordLsit": []})",
                "wordList is missing, and the case has the unknown key \"wordLsit\""},
               {hitDotWith(R"("begin_word": "hit")"),
                "line 2: duplicate key \"begin_word\", first given on line 1"},
               {hitDotWith(R"("expected": 5.7)"), "line 2: expected must be a whole number"},
               {hitDotWith(R"("expected": true)"), "found true"},
               {hitDotWith(R"("expected": -1)"), "found -1"},
               {hitDotWith(R"("expected": 4294967301)"), "found 4294967301"},
               {hitDotWith(R"("expected": [3])"), "found a list"},
               {hitDotWith(R"("timeLimitMs": 0)"), "timeLimitMs must be a positive"},
               {hitDotWith(R"("memoryLimitMb": -5)"), "memoryLimitMb must be a positive"},
               {hitDotListing("null"), "wordList must be a list"},
               {hitDotListing(R"("hot")"), "wordList must be a list"},
               {hitDotListing(R"(["hot", 5])"), "found 5"},
               {hitDotListing(R"([["hot"]])"), "found a list"},
               {hitDotListing(R"(["hot", ""])"), "(word 2 of wordList) is empty"},
               {hitDotListing(R"(["Hot"])"), "\"Hot\" (word 1 of wordList) may contain only"},
               {hitDotListing(R"(["hoot"])"), "\"hoot\" (word 1 of wordList) has 4 letters"},
               {hitDotListing(R"(["hot", "hot"])"), "\"hot\" (word 2 of wordList) is a duplicate"},
               {R"({"beginWord": "a", "endWord": "a", "wordList": []})", "both \"a\""},
               {hitDotListing("[\"" + std::string(1001, 'a') + "\"]"), "limit of 1,000 letters"},
               {std::string(100000, '['), "limit of 16 levels"}}) {
        SUBCASE((error.second + ": " + shorten(error.first, 80)).c_str()) {
            CHECK_SAYS(errorOf(parseCaseFile, error.first), error.second);
        }
    }
}

TEST_CASE("a syntax error in a case file is named, and marked on its line") {
    for (const auto& syntaxError :
         Pairs{{R"("note": "a",)", "remove it\n    \"note\": \"a\",\n               ^"},
               {R"("note": "a" "b": 1)",
                "expected , or }\n    \"note\": \"a\" \"b\": 1\n                ^"},
               {R"("note": “a”)", "straight double quotes\n    \"note\": “a”\n            ^"},
               {"\"note\":\u00A01", "no-break space\n    \"note\":\u00A01\n           ^"},
               {R"("note": "a)", "a quote is not closed\n    \"note\": \"a\n             ^"},
               {R"("note": ["a")", "unexpected '}'; expected , or ]\n    }\n    ^"}}) {
        SUBCASE((syntaxError.second + ": " + shorten(syntaxError.first, 80)).c_str()) {
            CHECK_SAYS(errorOf(parseCaseFile, hitDotWith(syntaxError.first)), syntaxError.second);
        }
    }
}

TEST_CASE("a list stops growing at the limit") {
    const std::string full =
        "[" + replaceAll(std::string(maxWords - 1, ','), ",", "\"a\",") + "\"a\"";
    const std::string limit = "wordList is over the limit of 1,000,000 words";
    CHECK_SAYS(errorOf(parseCaseFile, hitDotListing(full + "]")), "has 1 letter");
    CHECK_SAYS(errorOf(parseCaseFile, hitDotListing(full + R"(,"a", cut off)")), limit);
    CHECK_SAYS(errorOf(parsePaste, R"("a" "b" )" + full + R"(,"a", cut off)"), limit);
}

TEST_CASE_FIXTURE(Workspace, "any .json file under a folder is found, once") {
    write("cases/深/my case.JSON", "\xEF\xBB\xBF" + oneStepCase('b'));
    write("cases/a.json/#1.json", oneStepCase('c'));
    write("cases/._a.json", "left by macOS");
    write("cases/notes.txt", "not a case");
    write("cases/utf16.json", std::string("\xFF\xFE{\0}\0", 6));
    fs::resize_file(write("cases/huge.json", ""), (64 << 20) + 1);
    fs::create_directory_symlink(".", path("cases/loop"));
    const CaseSet set = loadCases({path("cases")});
    REQUIRE(set.cases.size() == 2);
    CHECK(set.cases[0].name == path("cases/a.json/#1.json"));
    CHECK(set.cases[1].name == path("cases/深/my case.JSON"));
    REQUIRE(set.errors.size() == 2);
    CHECK_SAYS(set.errors[0], "limit of 64 MB");
    CHECK_SAYS(set.errors[1], "save it as UTF-8");
}

TEST_CASE_FIXTURE(Workspace,
                  "a hidden folder of cases is left out and named, unless it is asked for") {
    write("mine/a.json", oneStepCase('b'));
    write("mine/.vscode/settings.json", "{}");
    write("mine/.git/HEAD", "");
    write("mine/.old/b.json", oneStepCase('c'));
    const CaseSet set = loadCases({path("mine")});
    CHECK(set.cases.size() == 1);
    CHECK(set.errors.empty());
    CHECK_SAYS(set.warnings.at(0),
               "left out " + path("mine/.old") + ", " + path("mine/.vscode") + ": hidden");
    CHECK(loadCases({path("mine/.old")}).cases.size() == 1);
}

TEST_CASE("pastes are read through the noise of copying") {
    const std::string bare = "\"hit\"\n\"dot\"\n[\"hot\",\"dot\"]\n";
    const std::string named =
        "beginWord =\n\"hit\"\nendWord =\n\"dot\"\nwordList =\n[\"hot\",\"dot\"]\n";
    for (const std::string& text :
         Strings{"Example 1:\nInput: " + named +
                     "Output: 3\nExplanation: \"hit\" -> hot\" [\"x\"], as expected 9\n",
                 "**Input:** " + named + "**Output:** 3",
                 "输入：“hit”，“dot”，[“hot”，“dot”]\n输出：3\n解释：共 3 个。",
                 "Wrong Answer\n7 / 51 testcases passed\nInput\n" + named +
                     "Use Testcase\nOutput\n-1\nExpected\n3\n",
                 "解答错误\n输入\n" + named + "标准输出\n\"a\" \"b\" [\"c\"]\n输出\n2\n预期结果\n3",
                 "Input\n" + named +
                     "Stdout\ninput: \"a\" \"b\" [\"b\"]\nit's expected 8\nOutput\n2\nExpected\n3",
                 "input:\r\n'hit'\r\n'dot'\r\n['hot',\r\n\u00A0'd\r\not']\r\noutput:\u00A03\r\n",
                 hitDotWith(R"("expected": 3)")}) {
        checkReadsAsHitDot(parsePaste, text, 3);
    }
    for (const std::string& text : Strings{
             bare, "input:\n" + bare + "output:\n",
             R"(wordList = ["hot", "dot"], endWord = "dot", beginWord = "hit")",
             "Runtime Error\nLine 9: type 'int' in operator[] [\"x\nLast Executed Input\n" + named,
             "Runtime Error\nLast executed input: " + bare,
             "Line 9: can't bind 'int' in operator[]\nLast Executed Input\n" + named}) {
        checkReadsAsHitDot(parsePaste, text, std::nullopt);
    }
}

TEST_CASE("a case is read out of comments, HTML, a terminal and other JSON") {
    const std::string example = R"(beginWord = "hit", endWord = "dot", wordList = ["hot","dot"])";
    const std::string escaped = replaceAll(example, "\"", "\\\"");
    const std::string code =
        "class Solution { int f(string beginWord) { for (char c = 'a'; c <= 'z'; ++c) seen[\"x\"]; "
        "} };\n"
        "int main() { string beginWord, endWord; cin >> beginWord; int expected = 2; }";
    for (
        const std::string& text : Strings{
            "/*\n * Input: " + example + "\n * Output: 3\n */\n" + code,
            "/*\n * Input: " + example + "\n * Output: 3\n * Explanation: \"hit\" -> dot\"\n */\n" +
                code,
            "//Input: " + replaceAll(example, "ot\"]", "o\n//t\"]") + "\n//Output: 3\n{}",
            "# Input: " + replaceAll(example, ",", ",\n# ") +
                "\n# Output: 3\nq = []\nseen = []\nprint('done')",
            "<pre><b>Input:</b> " + replaceAll(example, "\"", "&quot;") +
                "<br><b>Output:</b>&nbsp;3</pre><p>2. Expected time",
            "\x1b[1mInput:\x1b[0m " + replaceAll(example, "hot", "\x1b[32mhot\x1b[m") +
                " Output: \x1b[1;32m3",
            "✔ Your Input: " + example + "\n✔ Output (0 ms): 4\n✔ Expected (12 ms): 3",
            R"(✘ Testcase: '"hit"\n"dot"\n["hot","dot"]')" +
                std::string("\n✘ Stdout: 7\n✘ Expected (9 ms): 3"),
            R"(Begin word: "hit" End word: "dot" The word list: ["hot", "dot"] Output: 3)",
            R"({"output": 3, "input": )" + hitDotListing(R"(["hot", "dot"])") + "}",
            R"([{"id": "one", "tags": ["bfs"], "input": ")" + escaped + R"(", "output": "3"}])",
            R"({"group": "local", "tests": [{"input": "\"hit\"\n\"dot\"\n[\"hot\",\"dot\"]", "output": "3\n"}]})",
            R"({"args": ["hit", "dot", ["hot", "dot"]], "expected_output": [3]})",
            "A case of mine:\n" + hitDotWith(R"("expected": 3)"), hitDotWith(R"("output": 3)")}) {
        checkReadsAsHitDot(parsePaste, text, 3);
    }
}

TEST_CASE("JSON Lines keep their notes, and are refused whole if cut off") {
    const std::string lines =
        oneStepCase('b') + "\r\n\r\n" + oneStepCase('c', R"(, "note": "mine")");
    const Cases cases = parsePaste(lines, "file").cases;
    REQUIRE(cases.size() == 2);
    CHECK(cases[1].note == "mine");
    CHECK_SAYS(errorOf(parsePaste, lines.substr(0, lines.size() - 1)),
               "line 3: in case 2, the JSON is cut off");
    for (const std::string& other : {lines, R"({"input": )" + oneStepCase('b') + "}"}) {
        CHECK_SAYS(errorOf(parseCaseFile, other), "use make add");
    }
}

TEST_CASE("a test program's words are never joined to the wrong list") {
    const std::string program =
        "wordList = ['b']\nassert f('a', 'b', wordList) == 2\nwordList = ['d']\nassert f('c', 'd', "
        "wordList) == 2\n";
    const Cases cases = parsePaste(program, "file").cases;
    REQUIRE(cases.size() == 2);
    CHECK(cases[0].puzzle == Puzzle{"a", "b", {"b"}});
    CHECK(cases[1].puzzle == Puzzle{"c", "d", {"d"}});
    CHECK_SAYS(errorOf(parsePaste, "l = ['b']\nx = 'a'\ny = 'b'\nl = ['d']\nx = 'c'\ny = 'd'"),
               "contains no case");
}

TEST_CASE("blank lines ahead of broken JSON are counted, and kept out of the message") {
    const std::string error = errorOf(parseCaseFile, std::string(100'000, '\n') + "x");
    CHECK_SAYS(error, "line 100001: broken JSON");
    CHECK_SAYS(error, "\n    x\n    ^");
}

TEST_CASE("a case is not written if its file would be too large to judge") {
    const Case entry{{"a", "b", Words(67'000, std::string(maxLetters, 'a'))}, "the paste"};
    CHECK(entry.puzzle.wordList.size() * maxLetters < size_t{64} << 20);
    CHECK_THROWS_WITH(formatCaseFile({entry}), doctest::Contains("over the limit of 64 MB"));
}

TEST_CASE_FIXTURE(Workspace, "each new case takes the first name that is free") {
    write("added/a-b-2.json", "mine");
    NewCaseFiles files(path("added"));
    CHECK(files.save({"a-b", "first"}).filename() == "a-b.json");
    CHECK(files.save({"a-b", "second"}).filename() == "a-b-3.json");
    CHECK(readText(path("added/a-b-2.json")) == "mine");
}

TEST_CASE("a case that follows an explanation is not skipped with it") {
    const std::string example =
        "Input: \"a\" \"b\" [\"b\"]\nOutput: 2\nExplanation:\n\"a\"\n\"b\" are 2 words.\n";
    for (const std::string& next : Strings{"\"a\"\n\"c\"\n[\"c\"]", R"(  'a', 'c', ['c'])",
                                           R"(beginWord = "a", endWord = "c", wordList = ["c"])"}) {
        const Cases cases = parsePaste(example + next, "file").cases;
        REQUIRE(cases.size() == 2);
        CHECK(cases[0].expected == 2);
        CHECK(cases[1].puzzle.endWord == "c");
        CHECK(cases[1].expected == std::nullopt);
    }
}

TEST_CASE("pasted JSON is cleaned of the same noise, but its note is not") {
    const std::string text =
        "```json\r\n{\u00A0'beginWord': 'hit', “endWord”: “dot”, 'wordList': ['hot', 'dot'],"
        R"("note": "it's \"mine\"，“ok”"})"
        "\n```";
    checkReadsAsHitDot(parsePaste, text, std::nullopt);
    CHECK(parsePaste(text, "file").cases[0].note == "it's \"mine\"，“ok”");
}

TEST_CASE("a cut-off or invalid paste is refused with its cause") {
    for (const auto& error :
         Pairs{{"", "contains no case"},
               {"hit dot [hot, dot]", "contains no case"},
               {R"("hit" "dot" ["hot", "do)", "cut off after 1 word"},
               {R"("hit" "dot" ["hot", "dot")", "cut off after 2 words"},
               {R"("hit" "dot" ["hot", ... "dot"])", "cut off after 1 word"},
               {R"("dot" ["hot"] "hit")", "cut off"},
               {R"("a" "b" ["b"] "a" "c")", "cut off"},
               {R"("a" "b" ["b"] Input: beginWord =)", "cut off"},
               {R"("a" "b" "a" "c" ["c"])", "more than two quoted words"},
               {R"("a" "b" ["b"] beginWord = "a", endWord = "c", wordL)", "cut off"},
               {R"("a" "b" ["b"] ")", "cut off inside a word"},
               {R"({"input": {"beginWord": "a", "endWord": "b"}})", "contains no case"},
               {R"("a" "b" ["b"] Output 1 Expected)", "cut off"},
               {R"(f("a", "c", ["b"] + ["c"]))", "only a part"},
               {R"("a" "c" [["b"], ["c"]])", "a second list"},
               {R"("a" "b" [b, c])", "contains no case; left out a list on line 1"},
               {R"(x = "a"; y = "b"; queue = [])", "contains no case"},
               {R"({"rows": [["a", "b", ["b"]], ["a", "c", ["c", "c"]]]})", "in case 2, \"c\""},
               {R"({"input": "", "input": ""})", "duplicate key"},
               {"[" + oneStepCase('b') + ",", "cut off after a comma"},
               {oneStepCase('b', R"(, "note": "mine",)"), "broken JSON"},
               {R"("a" "b" ["b"] Output: 2.5)", "not a whole number"},
               {"\"a\"\n\"b\"\n[\"b\",\"B\"]", "line 3: in case 1, \"B\""}}) {
        SUBCASE((error.second + ": " + shorten(error.first, 80)).c_str()) {
            CHECK_SAYS(errorOf(parsePaste, error.first), error.second);
        }
    }
}

TEST_CASE("what is written is read back, as JSON and as a paste") {
    Random random(6);
    for (int round = 0; round < 50; ++round) {
        const Cases cases{randomCase(random), randomCase(random)};
        const std::string text = formatCaseFile(cases);
        const Cases fromJson = parseCaseFile(text, "file").cases;
        const Cases fromPaste = parsePaste(asExample(cases[0]) + asExample(cases[1]), "file").cases;
        CHECK(formatCaseFile(fromJson) == text);
        REQUIRE(fromJson.size() == 2);
        REQUIRE(fromPaste.size() == 2);
        for (size_t i = 0; i < 2; ++i) {
            CHECK(fromJson[i].note == cases[i].note);
            CHECK(fromJson[i].puzzle == cases[i].puzzle);
            CHECK(fromPaste[i].puzzle == cases[i].puzzle);
            CHECK(fromPaste[i].expected == cases[i].expected);
        }
    }
}

TEST_CASE(
    "cut text never gives a shortened list, and mutated text gives a valid case or an error") {
    Random random(7);
    const Case entry = randomCase(random);
    const std::string noise = "[]{}\"',:/*\\ \n-.05aZ\xE8\xFF";
    for (const auto& [read, text] :
         {std::pair<Reader, std::string>(parseCaseFile, formatCaseFile({entry})),
          {parsePaste, asExample(entry)}}) {
        for (size_t size = 0; size < text.size(); ++size) {
            const std::string error = errorOf(read, text.substr(0, size));
            if (error.empty()) {
                CHECK(read(text.substr(0, size), "file").cases[0].puzzle == entry.puzzle);
            }
            CHECK((error.empty() || startsWith(error, "file")));
        }
        for (int round = 0; round < 1000; ++round) {
            std::string changed = text;
            for (size_t edits = random.between(1, 3); edits > 0; --edits) {
                const size_t at = random.below(changed.size());
                const size_t removed = random.below(3);
                changed.replace(at, removed, 1, random.pick(noise));
            }
            if (errorOf(read, changed).empty()) {
                CHECK_FALSE(findBrokenRule(read(changed, "file").cases[0].puzzle));
            }
        }
    }
}

TEST_SUITE_END();
