#include "formats/formats.h"
#include "generate/generate.h"
#include "tests/workspace.h"

namespace {

using Reader = CaseSet (*)(const std::string&, const std::string&);
using Pairs = std::vector<std::pair<std::string, std::string>>;

CaseSet parseWholeFile(const std::string& text, const std::string& name) {
    return parseCaseFile(text, name);
}

// A line for each refusal, or "" if the text is read whole.
std::string errorOf(Reader read, const std::string& text) {
    try {
        Lines messages;
        for (const Refusal& error : read(text, "file").errors) messages.push_back(error.message);
        return join(messages, "\n");
    } catch (const InputError& error) {
        return error.what();
    }
}

Lines namesIn(const CaseSet& set) {
    Lines names;
    for (const Case& entry : set.cases) names.push_back(entry.name);
    return names;
}

Lines unusedIn(const CaseSet& set) {
    Lines names;
    for (const UnusedPart& part : set.unused) names.push_back(part.name);
    return names;
}

// Those that get a warning.
Lines slipsIn(const std::string& text) {
    Lines slips;
    for (const UnusedPart& part : parseCaseFile(text, "file").unused) {
        if (!part.reason.empty()) slips.push_back(part.name + ": " + part.reason);
    }
    return slips;
}

std::string withOneEdit(std::string key, Random& random) {
    const size_t at = random.below(key.size() - 1);
    if (random.below(4) == 0) {
        std::swap(key[at], key[at + 1]);
        return key;
    }
    const size_t removed = random.below(2);
    return key.replace(at + random.below(2), removed, randomWord(random, random.below(2)));
}

void checkReadsAsHitDot(Reader read, const std::string& text, std::optional<int> expected) {
    CAPTURE(text);
    CHECK(errorOf(read, text) == "");
    const Cases cases = read(text, "file").cases;
    REQUIRE(cases.size() == 1);
    CHECK(cases[0].puzzle == Puzzle{"hit", "dot", {"hot", "dot"}});
    CHECK(cases[0].expected == expected);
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
        checkReadsAsHitDot(parseWholeFile, text, 3);
        CHECK(parseCaseFile(text, "file").unused.empty());
    }
}

TEST_CASE("a key that is not used is named, whatever it holds and whatever the case's shape") {
    for (const std::string value :
         {R"({"expected": ["x", "y"], "expected": true})", R"({"begin": "a"})",
          R"(["hit", "hot", "dot"])", "-1", "[1, 2]"}) {
        for (const std::string& text : {hitDotWith(R"("result": )" + value),
                                        R"({"input": ["a", "b", []], "result": )" + value + "}"}) {
            const CaseSet set = parseCaseFile(text, "file");
            CHECK(unusedIn(set) == Lines{quote("result")});
            CHECK_FALSE(set.cases.at(0).expected);
        }
    }
}

TEST_CASE("what looks meant for the judge gets a warning, with its reason") {
    const std::string around = R"({"tests": [)" + oneStepCase('b');
    for (const auto& slip : Pairs{
             {hitDotWith(R"("time_limit": 3)"), R"("time_limit": a limit is "timeLimitMs" or)"},
             {hitDotWith(R"("memLimitMb": 8)"), R"("memLimitMb": a limit is)"},
             {hitDotWith(R"("timeout": "2s")"), R"("timeout": a limit is)"},
             {hitDotWith(R"("max_ms": 0.5)"), R"("max_ms": a limit is)"},
             {hitDotWith(R"("heapMB": "256 MB")"), R"("heapMB": a limit is)"},
             {hitDotWith(R"("limits": {"memory": "64"})"), R"("memory": a limit is)"},
             {R"({"stdin": "'a' 'b' []", "expected": "two"})", "it is not a whole number"},
             {hitDotWith(R"("expected": 3, "output": 4)"), R"("output": the case has another)"},
             {R"({"stdin": "'a' 'b' []", "answer": 1})", R"("answer": it is not the oracle's)"},
             {R"({"stdin": "'a' 'b' [] 'a' 'c' []", "output": 0})",
              "it has 1 answer, but stands beside 2"},
             {around + ", 5, null]}", R"(item 2 of "tests": it stands among cases, but is no)"},
             {R"([{"stdin": "'a' 'b' []"}, {"stdin": "a b b"}])", "item 2: it stands among cases"},
         }) {
        CAPTURE(slip.first);
        const Lines slips = slipsIn(slip.first);
        CHECK(slips.size() == 1);
        CHECK_SAYS(join(slips, "\n"), slip.second);
    }
}

TEST_CASE("what another tool keeps for itself is named, but gets no warning") {
    for (const std::string member :
         {R"("id": 1)", R"("time": "2024-01-01")", R"("tags": ["bfs"])",
          R"("code": "f(a, b, [c]);")", R"("mode": 2)", R"-("timeComplexity": "O(n)")-",
          R"("hint": "'hot' gives '*ot', which holds ['dot']")", R"("tip": "'a' 'd'")",
          R"("meta": {"source": "leetcode", "tags": ["bfs"]})"}) {
        for (const std::string& text :
             {hitDotWith(member), "{" + member + R"(, "tests": [)" + oneStepCase('b') + "]}"}) {
            CAPTURE(text);
            CHECK(slipsIn(text).empty());
            CHECK(unusedIn(parseCaseFile(text, "file")) ==
                  Lines{member.substr(0, member.find(':'))});
        }
    }
    CHECK(parseCaseFile(hitDotWith(R"("expected": 3, "output": 3)"), "file").unused.empty());
}

TEST_CASE("a case notes the unused whole numbers beside it, but for its id") {
    const std::string numbers = R"("id": 1, "expcted": 3, "len": "4", "share": 0.5, "timeout": 2)";
    for (const std::string& text :
         {hitDotWith(numbers), R"({"args": ["a", "b", []], )" + numbers + "}"}) {
        CHECK(parseCaseFile(text, "file").cases.at(0).unusedNumbers ==
              Lines{quote("expcted"), quote("len")});
    }
    const std::string around = R"({"version": 2, "tests": [["a", "b", []]]})";
    CHECK(parseCaseFile(around, "file").cases.at(0).unusedNumbers.empty());
}

TEST_CASE("nothing is said of a set of problems, of which one quotes a case") {
    const std::string text = R"([{"release_time": 17, "tags": ["map"], "about": "Find a pair"},
        {"release_time": 18, "likes": 9, "tags": ["bfs"], "about": "Try 'a', 'b', ['b']"}])";
    CHECK(slipsIn(text).empty());
    CHECK(parseCaseFile(text, "file").cases.at(0).unusedNumbers.empty());
}

// An answer that is lost is not seen here: the screen then says that the oracle's is used.
TEST_CASE("a key with a slip of one edit changes no puzzle or limit, unless that is said") {
    const Strings files{
        hitDotWith(R"("expected": 3, "note": "mine", "timeLimitMs": 7, "memoryLimitMb": 8)"),
        R"({"timeLimitMs": 5, "tests": [{"input": ["a", "b", ["b"]], "expected": 2},
            {"input": "\"a\" \"c\" [\"c\"]", "want": "2", "memoryLimitMb": 9}]})",
        R"([{"input": {"beginWord": "a", "endWord": "b", "wordList": []}, "expectedOutput": 0},
            {"input": "\"a\" \"c\" [\"c\"]"}])",
        R"({"one": ["a", "b", ["b"]], "more": [{"start": "a", "target": "c", "words": ["c"]}]})",
        R"({"content": "'a' 'b' ['b'] Output: 2", "tests": [{"stdin": "'a' 'c' []", "output": 0}]})",
        R"({"inputs": [["a", "b", ["b"]], ["a", "c", []]], "expected": [2, 0]})"};
    const auto puzzlesAndLimits = [](Cases cases) {
        for (Case& entry : cases) entry = {entry.puzzle, "", "", std::nullopt, entry.ownLimits};
        return formatCaseFile(cases);
    };
    Random random(8);
    for (int round = 0; round < 3000; ++round) {
        const std::string file = random.pick(files);
        const size_t end = file.find("\": ", random.below(file.rfind("\": ") + 1));
        const size_t start = file.rfind('"', end - 1) + 1;
        const std::string key = file.substr(start, end - start);
        std::string changed = file;
        changed.replace(start, key.size(), withOneEdit(key, random));
        CAPTURE(changed);
        if (!errorOf(parseWholeFile, changed).empty() || !slipsIn(changed).empty()) continue;
        const CaseSet set = parseCaseFile(changed, "file");
        REQUIRE(puzzlesAndLimits(set.cases) == puzzlesAndLimits(parseCaseFile(file, "file").cases));
    }
}

TEST_CASE("a case is found at any depth with its answer, in a file and in a paste alike") {
    const std::string flat = hitDotListing(R"(["hot", "dot"])");
    const std::string row = R"(["hit", "dot", ["hot", "dot"]])";
    const std::string types = R"({"beginWord": "str", "endWord": "str", "wordList": "str[]"})";
    for (
        const std::string& text : Strings{
            hitDotWith(R"("output": 3)"), hitDotWith(R"("output": 9, "expected": 3)"),
            hitDotWith(R"("Answer": "3", "expected": null)"),
            R"([{"output": 3, "input": )" + flat + "}]",
            R"({"tags": ["bfs"], "a": {"b": [{"args": )" + row + R"(, "expected_output": [3]}]}})",
            R"([["hit", "dot", ["hot", "dot"], 3]])",
            R"({"content": "<b>Input:</b> 'hit', 'dot', ['hot','dot'] <b>Output:</b> 3"})",
            R"({"stdin": ["'hit'", "'dot'", "['hot','dot']"], "expected": 3, "note": "As 'a' 'b' ['b']"})",
            R"({"tests": ["'hit' 'dot' ['hot','dot'] Output: 3", "and so on"]})",
            hitDotWith(R"("expected": 3, "note": "As 'a' 'b' ['b']", "input": "hit dot")"),
            R"({"begin": "hit", "end": "dot", "words": ["hot", "dot"], "expected": 3})",
            R"({"beginWord": "hit", "endWord": "dot", "wordLsit": ["hot", "dot"], "want": 3, "start": "a"})",
            R"({"input": {"dictionary": ["hot", "dot"], "Target_Word": "dot", "src": "hit"}, "output": 3})",
            R"({"source": "leetcode", "target": "beginners", "tags": ["bfs"], "starterCode": "int f;",
                "tests": [{"from": "hit", "to": "dot", "list": ["hot", "dot"], "answer": 3}]})",
            R"([{"title": "Mine"}, {"input": )" + row + R"(, "output": 9, "expected": 3}])",
            R"({"input": "beginWord = \"hit\", endWord = \"dot\", wordList = [\"hot\",\"dot\"]", "output": "3\n"})",
            R"({"input": ["\"hit\"", "\"dot\"", "[\"hot\",\"dot\"]"], "expectedOutput": "3"})",
            R"({"input": {"type": "stdin"}, "output": "A length", "hint": "'_ot' has ['hot', 'dot']",
                 "types": )" +
                types + R"(, "tests": [)" + hitDotWith(R"("expected": 3)") + "]}"}) {
        checkReadsAsHitDot(parseWholeFile, text, 3);
        checkReadsAsHitDot(parsePaste, text, 3);
    }
    checkReadsAsHitDot(parseWholeFile, R"({"input": )" + row + R"(, "output": ""})", std::nullopt);
}

TEST_CASE("the list is the key that is named like one, or else the only list") {
    for (const std::string words : {R"({"beginWord": "hit", "endWord": "dot", )",
                                    R"({"start_word": "hit", "target_word": "dot", )"}) {
        for (const std::string others :
             {R"("tags": ["bfs"], "words": )", R"("path": [], "wordLength": 3, "dictionary": )",
              R"("keywords": ["bfs"], "hardestWord": "hot", "list": )",
              R"("expectedWords": ["hit"], "words": )",
              R"("wordCount": 2, "dictionary": "english", "bank": )"}) {
            checkReadsAsHitDot(parseWholeFile, words + others + R"(["hot", "dot"]})", std::nullopt);
        }
        for (const std::string list : {"hot dot", "hot, dot", "['dot']"}) {
            const std::string rest = R"("tags": ["bfs"], "want": 3, "words": )" + quote(list) + "}";
            CHECK_SAYS(errorOf(parseWholeFile, words + rest), "\"words\" must be a list");
        }
    }
}

TEST_CASE("a list of something else is never taken for the words") {
    for (const std::string key : {"tagList", "blacklist", "expectedPath", "expected_words"}) {
        for (const std::string bank : {"", R"("bank": ["hot", "cot"], )"}) {
            const std::string text =
                R"({"start": "hit", "end": "cot", )" + bank + quote(key) + R"(: ["bfs"]})";
            CHECK_SAYS(errorOf(parseWholeFile, text), "line 1: in case 1, wordList is missing");
        }
    }
}

TEST_CASE("a case inside another is read like any other, and the answer is the outer one's") {
    for (const std::string outer :
         {R"("beginWord": "a", "endWord": "b", "wordList": [])", R"("input": "'a' 'b' []")",
          R"("start": "a", "end": "b", "words": [])"}) {
        for (const std::string inner : {R"([{"input": ["a", "c", []]}])", R"("As 'a' 'c' []")",
                                        R"({"start": "a", "end": "c", "words": []})"}) {
            const std::string text = "{" + outer + R"(, "more": )" + inner + R"(, "output": 7})";
            CAPTURE(text);
            const Cases cases = parseCaseFile(text, "file").cases;
            REQUIRE(cases.size() == 2);
            CHECK(cases[0].expected == 7);
            CHECK(cases[1].puzzle.endWord == "c");
            CHECK_FALSE(cases[1].expected);
        }
    }
}

TEST_CASE("an object with the values of a case is a fault wherever it stands, and no other is") {
    for (const std::string object :
         {R"({"s": "hit", "t": "hiz", "w": ["hiz"]})", R"({"start": "hit", "target": "hiz"})"}) {
        const std::string text = hitDotWith(R"("a": {"b": )" + object + "}");
        CHECK(parseCaseFile(text, "file").cases.size() == 1);
        CHECK_SAYS(errorOf(parseWholeFile, text), "line 2: in case 2, ");
        CHECK_SAYS(errorOf(parseWholeFile, text), "needs the keys beginWord, endWord and wordList");
    }
    for (const std::string object :
         {R"({"start": "word", "end": "word"})", R"({"from": "me", "to": "you"})",
          R"({"start": "09:00", "end": "10:00"})", R"({"a": "bfs", "b": ["map", "set"]})",
          R"({"language": "cpp", "topic": "bfs", "tags": ["bfs"]})"}) {
        checkReadsAsHitDot(parseWholeFile, hitDotWith(R"("a": )" + object), std::nullopt);
    }
}

TEST_CASE("of any two names for the answer, the one that the manual lists first wins") {
    const Strings names{"expected", "expectedOutput", "expectedAnswer", "expectedResult",
                        "want",     "answer",         "output",         "result"};
    for (size_t first = 0; first < names.size(); ++first) {
        for (size_t second = first + 1; second < names.size(); ++second) {
            const std::string winner = quote(names[first]) + ": 3";
            const std::string loser = quote(names[second]) + ": 9";
            checkReadsAsHitDot(parseWholeFile, hitDotWith(winner + ", " + loser), 3);
            checkReadsAsHitDot(parseWholeFile, hitDotWith(loser + ", " + winner), 3);
        }
    }
}

TEST_CASE("cases are numbered in the file's order, and take the note and limits around them") {
    const std::string inner = oneStepCase('c', R"(, "timeLimitMs": 7)");
    const Cases cases =
        parseCaseFile(
            R"({"timeLimitMs": 5, "z": [{"input": ["a", "b", ["b"]], "note": "mine"}], "a": [)" +
                inner + "]}",
            "file")
            .cases;
    REQUIRE(cases.size() == 2);
    CHECK(cases[0].name == "file#1");
    CHECK(cases[0].note == "mine");
    CHECK(cases[0].ownLimits.timeMs == 5);
    CHECK(cases[1].ownLimits.timeMs == 7);
    CHECK(parseCaseFile(inner, "file").cases.at(0).name == "file");
    CHECK(parseCaseFile("[" + inner + "]", "file").cases.at(0).name == "file#1");
}

TEST_CASE("each limit around the cases holds only for those that do not have their own") {
    const std::string tests = oneStepCase('b', R"(, "timeLimitMs": 7)") + "," +
                              oneStepCase('c', R"(, "memoryLimitMb": 8)");
    const Cases cases =
        parseCaseFile(R"({"timeLimitMs": 5, "memoryLimitMb": 6, "tests": [)" + tests + "]}", "file")
            .cases;
    CHECK(cases.at(0).ownLimits.timeMs == 7);
    CHECK(cases.at(0).ownLimits.memoryMb == 6);
    CHECK(cases.at(1).ownLimits.timeMs == 5);
    CHECK(cases.at(1).ownLimits.memoryMb == 8);
}

TEST_CASE("a quoted case that repeats another stays, if it has its own limit or answer") {
    for (const std::string own : {R"("timeLimitMs": 7)", R"("memoryLimitMb": 7)", R"("want": 7)"}) {
        const std::string text =
            "[" + oneStepCase('b') + R"(, {"stdin": "'a' 'b' ['b']", )" + own + "}]";
        const Cases cases = parseCaseFile(text, "file").cases;
        REQUIRE(cases.size() == 2);
        CHECK_SAYS(formatCaseFile({cases[1]}), ": 7");
    }
}

TEST_CASE("a case with no note takes its name, title or description for one") {
    for (const auto& [text, note] :
         Pairs{{hitDotWith(R"("name": "a", "note": "b")"), "b"},
               {hitDotWith(R"("description": "a", "name": 1, "title": "b", "note": "")"), "b"},
               {hitDotWith(R"("description": "a")"), "a"},
               {R"({"name": "a", "stdin": "'a' 'b' []"})", "a"},
               {R"({"description": "'a' 'b' []"})", ""},
               {R"({"title": "Word Ladder", "tests": [["a", "b", []]]})", ""}}) {
        CHECK(parseCaseFile(text, "file").cases.at(0).note == note);
    }
}

TEST_CASE("a fault costs only its own case, and the others keep their numbers") {
    const std::string text = "[" + oneStepCase('b') + R"(,
        {"beginWord": "a", "endWord": "B", "wordList": []},
        "'a' 'c' ['c', 'c'] 'a' 'd' []",
        {"input": ["a", "e", []], "expected": -1}, ["a", "f", []]])";
    const CaseSet set = parseCaseFile(text, "file");
    CHECK(namesIn(set) == Lines{"file#1", "file#4", "file#6"});
    REQUIRE(set.errors.size() == 3);
    CHECK_SAYS(set.errors[0].message, "file, line 2: in case 2, endWord \"B\"");
    CHECK_SAYS(set.errors[1].message, "file, line 3: in case 3, \"c\" (word 2");
    CHECK_SAYS(set.errors[2].message, "file, line 4: in case 5, expected must be");

    CHECK(namesIn(parseCaseFile(text, "file", 4)) == Lines{"file#4"});
    CHECK(parseCaseFile(text, "file", 4).errors.empty());
    CHECK(parseCaseFile(text, "file", 5).cases.empty());
    CHECK(parseCaseFile(text, "file", 5).errors.size() == 1);
    CHECK_THROWS_WITH(parseCaseFile(text, "file", 7), "file: has no case #7; it has 6 cases");
}

TEST_CASE("faults are listed in the order of their lines") {
    const std::string error = errorOf(parseWholeFile, R"({"tests": [["a", "b", []],
        ["a", "a", []]],
        "timeLimitMs": 0})");
    CHECK(startsWith(splitLines(error).at(0), "file, line 2: in case 2, beginWord and endWord"));
    CHECK(startsWith(splitLines(error).at(1), "file, line 3: in case 1, timeLimitMs must be"));
}

TEST_CASE("in an array of strings, a fault is named by the line of its string") {
    const std::string lines = "{\"code\": [\"// mine\",\n\"'a' 'b' []\",\n";
    CHECK_SAYS(errorOf(parseWholeFile, lines + R"("'a' 'a' []"]})"), "line 3: in case 2");
    CHECK_SAYS(errorOf(parseWholeFile, lines + R"("['c']"]})"), "line 3: in case 1");
    const std::string apart = R"(["'a' 'b' []", "'a' 'c' [] ['c']"])";
    CHECK(namesIn(parseCaseFile(apart, "file")) == Lines{"file#1"});
}

TEST_CASE("a quoted case that only repeats another counts once, and leaves the numbers alone") {
    const auto casesWith = [](const std::string& statement) {
        const std::string tests = R"([["a", "b", ["b"]], ["a", "c", ["c"], 2], ["a", "b", ["b"]]])";
        return parseCaseFile(R"({"statement": ")" + statement + R"(", "tests": )" + tests + "}",
                             "file")
            .cases;
    };
    const Cases cases = casesWith("'a' 'c' ['c'] 'a' 'b' ['b'] Output: 2");
    REQUIRE(cases.size() == 3);
    CHECK(cases[0].expected == 2);
    CHECK(cases[1].puzzle.endWord == "c");
    CHECK(casesWith("'a' 'd' [] 'a' 'd' []").size() == 4);
    CHECK(casesWith("'a' 'c' ['c'] Output: 7").size() == 3);
}

TEST_CASE("a number that may not be a quoted case's answer is kept only if it is right") {
    const auto quoted = [](const std::string& rest, const std::string& fields) {
        return R"({"question": "'hit' 'dot' ['hot','dot'])" + rest + "\"" + fields + "}";
    };
    for (const Reader read : {parseWholeFile, parsePaste}) {
        for (const std::string heading : {". Output ", " Expected: "}) {
            checkReadsAsHitDot(read, quoted(heading + "0 if there is none", ""), std::nullopt);
            checkReadsAsHitDot(read, quoted(heading + "3", ""), 3);
        }
        for (const std::string key : {"answer", "output", "result"}) {
            checkReadsAsHitDot(read, quoted("", ", " + quote(key) + ": 1"), std::nullopt);
            checkReadsAsHitDot(read, quoted("", ", " + quote(key) + ": 3"), 3);
        }
        for (const std::string key : {"want", "expected", "expected_output"}) {
            checkReadsAsHitDot(read, quoted(" Output: 1", ", " + quote(key) + ": 7"), 7);
        }
        checkReadsAsHitDot(read, quoted("", R"(, "answer": 1, "output": 3)"), 3);
        checkReadsAsHitDot(read, R"({"input": "'hit' 'dot' ['hot','dot'] Output: 7"})", 7);
    }
}

TEST_CASE("answers go to the cases that are not quoted, unless there is one for every case") {
    using Answers = std::vector<std::optional<int>>;
    const auto answersIn = [](const std::string& fields) {
        Answers answers;
        const std::string text = R"({"example": "'a' 'd' []", )" + fields + "}";
        for (const Case& entry : parsePaste(text, "file").cases) answers.push_back(entry.expected);
        return answers;
    };
    const std::string rows = R"("rows": [["a", "b", []], ["a", "c", []]], )";
    CHECK(answersIn(rows + R"("output": [7, 8])") == Answers{std::nullopt, 7, 8});
    CHECK(answersIn(rows + R"("want": [6, 7, 8])") == Answers{6, 7, 8});
    CHECK_SAYS(errorOf(parsePaste, "{" + rows + R"("output": 7})"), "beside 2 cases");
    CHECK(answersIn(R"("stdin": "'a' 'b' []", "want": 7)") == Answers(2));
}

TEST_CASE("a string with a case and something left over is a fault, as an input or not") {
    for (const auto& leftOver : Pairs{{R"(\n'cold')", "the word \"cold\" is left over"},
                                      {" add('c')", "the word \"c\" is left over"},
                                      {" [hot]", "this list has no quotes"},
                                      {" words.pop()", "a list is changed here"},
                                      {" ['cold' and so on", "this list is not closed"},
                                      {R"(\n'co)", "the text ends inside a word"}}) {
        const std::string text = "words = ['b'], beginWord = 'a', endWord = 'b';" + leftOver.first;
        for (const std::string key : {"input", "code"}) {
            const std::string file = "{" + quote(key) + ": \"" + text + "\"}";
            CHECK(parseCaseFile(file, "file").cases.empty());
            CHECK_SAYS(errorOf(parseWholeFile, file), leftOver.second);
        }
    }
}

TEST_CASE("whatever is nearly a case is a fault, with its line") {
    for (const auto& fault :
         Pairs{{R"({"input": {"beginWord": "a", "edn": "b", "wordList": []}})", "\"edn\""},
               {R"({"start": "a", "target": "b", "words": ["b", "b"]})", "in case 2, \"b\""},
               {R"({"input": "a b b"})", "the input cannot be read"},
               {R"({"input": "\"a\" \"b\" [b]"})", "this list has no quotes"},
               {R"({"input": {"s": "a", "t": "b", "words": ["b"]}})", "a case needs the keys"},
               {R"({"input": ["a", "b", ["b"]], "expected": "two"})", "expected must be a whole"},
               {R"({"input": ["a", "b", ["b"]], "input": ["a", "c", []]})", "duplicate key"},
               {R"({"more": [{"stdin": "a b b", "output": 2}]})", "\"output\" has no case"},
               {R"({"more": [["a", ["b"]]]})", "a row must hold"},
               {R"(["'a' 'c' []", "'a' 'c' ['c', 'c']"])", "in case 3, \"c\" (word 2"},
               {R"(["a", "c", ["c", "c"]])", "in case 2, \"c\""},
               {R"({"s": "a", "t": "b", "words": ["b"]})", "keys beginWord, endWord and wordList"},
               {R"(["a", "b"])", "keys beginWord, endWord and wordList"}}) {
        for (const Reader read : {parseWholeFile, parsePaste}) {
            const std::string error =
                errorOf(read, "[" + oneStepCase('b') + ",\n" + fault.first + "]");
            CHECK_SAYS(error, "file, line 2: ");
            CHECK_SAYS(error, fault.second);
        }
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "text that is saved as .json is refused with the command that saves it") {
    const std::string text = write("my case.json", "\"a\"\n\"b\"\n[\"b\"]\n");
    const std::string error = loadCases({text}, "make add FROM=").errors.at(0).message;
    CHECK_SAYS(error, "then delete the file:\n    make add FROM='" + text + "'");
    CHECK_NEVER_SAYS(loadCases({write("cut.json", "{\"a\":")}).errors.at(0).message, "add --from");
}

TEST_CASE("a bad case file is refused with its line and cause") {
    for (const auto& error :
         Pairs{{" \n", "file: is empty"},
               {"[]", "contains no case"},
               {"｛\"a\": 1｝", "line 1: broken JSON: unexpected ｛"},
               {"5", "contains no case"},
               {R"({"title": "Word Ladder", "tags": ["bfs"]})", "contains no case"},
               {hitDotWith("\"expected\": 3,"), "line 2: broken JSON"},
               {hitDotListing("[]") + "{}", "broken JSON"},
               {R"({"beginWord": "a", "wordList": []})", "endWord is missing"},
               {R"({"begin": "a", "words": ["b"], "expected": 2})", "a case needs the keys"},
               {R"({"begin": "a.", "end": "b", "words": ["b"]})",
                "beginWord \"a.\" may contain only"},
               {R"({"beginWord": "a", "endWord": "b", "one": [], "two": []})",
                R"(wordList, and this has "beginWord", "endWord", "one", "two")"},
               {hitDotWith(R"("begin_word": "hit")"),
                "line 2: in case 1, duplicate key \"begin_word\", first given on line 1"},
               {hitDotWith(R"("expected": 5.7)"),
                "line 2: in case 1, expected must be a whole number"},
               {hitDotWith(R"("expected": true)"), "found true"},
               {hitDotWith(R"("expected": -1)"), "found -1"},
               {hitDotWith(R"("expected": 4294967301)"), "found 4294967301"},
               {hitDotWith(R"("expected": [3, 3])"), "found a list"},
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
            CHECK_SAYS(errorOf(parseWholeFile, error.first), error.second);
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
               {R"("note": 'a')", "straight double quotes\n    \"note\": 'a'\n            ^"},
               {R"("a": 1，"b": 2)", "unexpected ，\n    \"a\": 1，\"b\": 2\n          ^"},
               {R"("a": true;)", "unexpected ;\n    \"a\": true;\n             ^"},
               {R"("a": None)", "unexpected None\n    \"a\": None\n         ^"},
               {R"("a": nothing)", "unexpected nothing\n    \"a\": nothing\n         ^"},
               {"\"a\": 1,\n// \"b\": 2,", "remove it\n    \"a\": 1,\n          ^"},
               {R"("a": 1 /* or, */,)", "unexpected '}'; expected string literal\n    }\n    ^"},
               {R"("note": "a)", "a quote is not closed\n    \"note\": \"a\n             ^"},
               {R"("note": ["a")", "unexpected '}'; expected , or ]\n    }\n    ^"}}) {
        SUBCASE((syntaxError.second + ": " + shorten(syntaxError.first, 80)).c_str()) {
            CHECK_SAYS(errorOf(parseWholeFile, hitDotWith(syntaxError.first)), syntaxError.second);
        }
    }
}

TEST_CASE("a newline in a key, a word or a value does not start a line of the message") {
    for (const std::string& text :
         {hitDotListing(R"(["\nAC"])"), hitDotWith(R"("expected": "\nAC")"),
          hitDotWith(R"("\nAC": 1, "\nAC": 2)"), std::string(R"({"beginWord": "a", "\nAC": 1})")}) {
        CHECK_SAYS(errorOf(parseWholeFile, text), R"("\nAC")");
    }
    CHECK(unusedIn(parseCaseFile(hitDotWith(R"("\nAC": 1)"), "file")) == Lines{R"("\nAC")"});
}

TEST_CASE("a list stops growing at the limit") {
    const std::string full =
        "[" + replaceAll(std::string(maxWords - 1, ','), ",", "\"a\",") + "\"a\"";
    const std::string limit = "wordList is over the limit of 1,000,000 words";
    CHECK_SAYS(errorOf(parseWholeFile, hitDotListing(full + "]")), "has 1 letter");
    CHECK_SAYS(errorOf(parseWholeFile, hitDotListing(full + R"(,"a", cut off)")), limit);
    CHECK_SAYS(errorOf(parsePaste, R"("a" "b" )" + full + R"(,"a"] and text)"), limit);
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
    CHECK_SAYS(set.errors[0].message, "limit of 64 MB");
    CHECK_SAYS(set.errors[1].message, "save it as UTF-8");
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

TEST_CASE_FIXTURE(Workspace, "a case in a file of any other name is named as left out") {
    write("mine/a.json", oneStepCase('b'));
    write("mine/b", oneStepCase('c'));
    write("mine/c.case", oneStepCase('d'));
    write("mine/README.md", "# About\n" + oneStepCase('e'));
    write("mine/program", std::string("\0wordList", 9));
    CHECK_SAYS(loadCases({path("mine")}).warnings.at(0),
               "left out " + path("mine/b") + ", " + path("mine/c.case") + ": ");
}

TEST_CASE("blank lines ahead of broken JSON are counted, and kept out of the message") {
    const std::string error = errorOf(parseWholeFile, std::string(100'000, '\n') + "x");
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
         {std::pair<Reader, std::string>(parseWholeFile, formatCaseFile({entry})),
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
