// What solution/README.md shows is true.
#include "explain/explain.h"
#include "mistakes/graph.h"
#include "tests/workspace.h"

namespace {

constexpr const char* lesson = "solution/README.md";

// What stands between `opening` and the next `closing`.
std::string between(const std::string& text, const std::string& opening,
                    const std::string& closing) {
    REQUIRE(contains(text, opening));
    const size_t start = text.find(opening) + opening.size();
    return text.substr(start, text.find(closing, start) - start);
}

}  // namespace

TEST_SUITE_BEGIN("lesson");

TEST_CASE("the code on the page is the class in plain_bfs.cpp") {
    const std::string file = readText("solution/classic/plain_bfs.cpp");
    CHECK(between(readText(lesson), "```cpp\n", "```") == file.substr(file.find("class Solution")));
}

TEST_CASE("every cause that the judge can name has a row") {
    const std::string page = readText(lesson);
    for (const Verdict verdict :
         {Verdict::AC, Verdict::TLE, Verdict::MLE, Verdict::OLE, Verdict::RE}) {
        for (const size_t words : {1U, 100U, 5000U}) {
            for (const Overrun& overrun :
                 variantsOf(Overrun{verdict, words},
                            {&Overrun::recurses, &Overrun::copies, &Overrun::fillsTable})) {
                for (const std::string& cause : possibleCauses(overrun)) {
                    CHECK_MESSAGE(contains(page, "\n| [It " + cause + "]("), cause);
                }
            }
        }
    }
}

TEST_CASE("every mistake that the judge can recognise has a row with its words and its file") {
    const std::string page = replaceAll(readText(lesson), "\\*", "*");
    for (const Mistake& mistake : knownMistakes()) {
        const std::string link = "](../judge/tests/wrong/WA/" + mistake.name + ".cpp)";
        CHECK(endsWith(between(page, link, "\n"), "| " + mistake.fix + " |"));
        // A mistake may show in two ways, such as at the first letter or at the last.
        const auto hasRow = [&](const Mistake& way) {
            return contains(page, "| [It " + way.does + link);
        };
        CHECK_MESSAGE(countIf(knownMistakes(), hasRow) == 1, mistake.name);
        CHECK(mistake.does.size() < fieldWidth);
        CHECK(mistake.fix.size() < fieldWidth);
    }
}

TEST_CASE_FIXTURE(Workspace, "the level-by-level loop is right" * slow()) {
    const std::string page = readText(lesson);
    const std::string loop =
        between(page.substr(page.find("## The level-by-level")), "```cpp\n", "```");
    const std::string pushes = R"(
        for (char& letter : word) {
            const char original = letter;
            for (letter = 'a'; letter <= 'z'; ++letter) if (unvisited.erase(word)) waiting.push(word);
            letter = original;
        } //)";
    const std::string body = "set<string> unvisited(wordList.begin(), wordList.end());\n" +
                             replaceAll(loop, "//", pushes);
    CHECK(
        judge({"SOLUTION=" + write("a.cpp", solutionThat(body)), "CASES=cases/small", "SANITIZE=0"})
            .status == 0);
}

TEST_CASE_FIXTURE(Workspace,
                  "each usual mistake gets its heading's verdict, when tried as the page says" *
                      slow()) {
    if (lacksSanitizers()) return;
    std::string verdict;
    size_t rows = 0;
    for (const std::string& line : splitLines(readText(lesson))) {
        if (startsWith(line, "### ")) verdict = between(line, "(`", "`)");
        if (!startsWith(line, "| [")) continue;
        CAPTURE(line);
        ++rows;
        const std::string input = between(line, ") | `", "`");
        const std::string cases =
            startsWith(input, "shipped:") ? "CASES=" + input : "FROM=" + write("paste", input);
        const fs::path file = fs::path("solution") / between(line, "](", ")");
        const std::string limit = verdict == "TLE" ? "TIME_LIMIT_MS=200" : "TIME_LIMIT_MS=";
        const std::string output =
            runProgram(productCommand("run", {file.lexically_normal(), cases, limit})).output;
        CHECK_MESSAGE(startsWith(splitLines(output).back(), verdict + " "), output);
        if (verdict == "WA") CHECK_SAYS(output, between(line, "` | ", " |"));
    }
    CHECK(rows > knownMistakes().size());
}

TEST_SUITE_END();
