#include "formats/formats.h"

#include <algorithm>
#include <cmath>

#include "formats/json.h"
#include "support/text.h"

namespace {

// Broken UTF-8 becomes U+FFFD.
std::string jsonText(const Json& value) {
    return value.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

// A case file's layout is our own, because the library's gives each of 5,000 words a line.
std::string wordListText(const Puzzle& puzzle, const std::string& indent) {
    constexpr size_t rowWidth = 84;
    const size_t perRow = std::max<size_t>(rowWidth / (puzzle.wordLength() + 4), 1);
    const bool wraps = puzzle.wordList.size() > perRow;
    std::string text = "[";
    for (size_t i = 0; i < puzzle.wordList.size(); ++i) {
        if (i > 0) text += ',';
        if (wraps && i % perRow == 0) {
            text += "\n  " + indent;
        } else if (i > 0) {
            text += ' ';
        }
        text += '"' + puzzle.wordList[i] + '"';
    }
    return text + (wraps ? "\n" + indent : "") + "]";
}

std::string objectText(const Case& entry, const std::string& indent) {
    const std::string inner = indent + "  ";
    std::vector<std::string> fields;
    const auto add = [&](const std::string& key, const std::string& value) {
        fields.push_back(inner + jsonText(key) + ": " + value);
    };
    if (!entry.note.empty()) add("note", jsonText(entry.note));
    add("beginWord", jsonText(entry.puzzle.beginWord));
    add("endWord", jsonText(entry.puzzle.endWord));
    add("wordList", wordListText(entry.puzzle, inner));
    if (entry.expected) add("expected", std::to_string(*entry.expected));
    const auto& [timeMs, memoryMb] = entry.ownLimits;
    if (timeMs) add("timeLimitMs", std::to_string(*timeMs));
    if (memoryMb) add("memoryLimitMb", std::to_string(*memoryMb));
    return indent + "{\n" + joined(fields, ",\n") + "\n" + indent + "}";
}

Json reportOn(const std::string& name, int expected, const Result& result) {
    Json report;
    report["name"] = name;
    report["verdict"] = codeOf(result.verdict);
    report["expected"] = expected;
    report["actual"] = nullptr;
    if (result.actual) report["actual"] = *result.actual;
    report["timeMs"] = std::round(result.timeMs * 1e6) / 1e6;
    report["memoryMb"] = std::round(result.memoryMb * 10) / 10;
    if (result.failed()) report["reason"] = result.reason();
    return report;
}

Json reportOn(const Judgement& judgement) {
    Json report;
    report["solution"] = judgement.solution.path;
    report["verdict"] = codeOf(judgement.verdict());
    report["cases"] = Json::array();
    for (const Case& entry : judgement.cases) {
        if (!entry.result) continue;
        report["cases"].push_back(reportOn(entry.name, entry.answer(), *entry.result));
    }
    report["errors"] = judgement.refusals;
    if (judgement.compileError) report["compileError"] = *judgement.compileError;
    return report;
}

}  // namespace

std::string caseFileText(const Cases& cases) {
    Lines objects;
    for (const Case& entry : cases) {
        objects.push_back(objectText(entry, cases.size() == 1 ? "" : "  "));
    }
    std::string text =
        cases.size() == 1 ? objects[0] + "\n" : "[\n" + joined(objects, ",\n") + "\n]\n";
    refuseIfTooLarge(text.size(), "the file that " + cases[0].name + " would be saved as");
    return text;
}

std::string reportText(const Judgement& judgement) { return jsonText(reportOn(judgement)) + "\n"; }

std::string reportText(const std::vector<Judgement>& judgements) {
    Json reports = Json::array();
    for (const Judgement& judgement : judgements) reports.push_back(reportOn(judgement));
    return jsonText(reports) + "\n";
}
