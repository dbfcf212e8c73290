// What solution/README.md shows is true.
#include "explain/explain.h"
#include "formats/formats.h"
#include "paste/paste.h"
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

TEST_CASE("advice points to a section that the lesson has") {
    const std::string section = between(usualCausesOf(Symptom::TooSmall, lesson), "See \"", "\"");
    CHECK_SAYS(readText(lesson), "\n## " + section + "\n");
}

TEST_CASE_FIXTURE(Workspace,
                  "each usual mistake shows its symptom on an input that shrinks no further" *
                      slow()) {
    const Lines rows = filter(splitLines(readText(lesson)), [](const std::string& line) {
        return contains(line, "](../judge/tests/wrong/");
    });
    REQUIRE_FALSE(rows.empty());
    for (const std::string& row : rows) {
        CAPTURE(row);
        const std::string symptom = between(row, ") | `", "`");
        const std::string input = between(row, "` | `", "`");
        const Cases cases =
            (hasJsonExtension(input) ? loadCases({input}) : parsePaste(input, "row")).cases;
        const Run run = judge({"SOLUTION=" + between(row, "](../", ")"),
                               "CASES=" + write("case.json", formatCaseFile(cases)),
                               "TIME_LIMIT_MS=200", "SANITIZE=0"});
        CHECK(run.report["verdict"] == symptom.substr(0, symptom.find(':')));
        CHECK_SAYS(run.output, symptom.substr(symptom.find(':') + 2));
        if (run.report["smallest"].is_null()) continue;
        CHECK(run.report["smallest"]["wordList"].size() == cases[0].puzzle.wordList.size());
    }
}

TEST_SUITE_END();
