#include <cmath>

#include "formats/json.h"

namespace {

Json reportOn(const CaseResult& result) {
    Json report;
    report["name"] = result.trial->name;
    report["verdict"] = codeOf(result.verdict);
    report["expected"] = result.trial->answer();
    report["actual"] = nullptr;
    if (result.actual) report["actual"] = *result.actual;
    report["timeMs"] = std::round(result.timeMs * 1e6) / 1e6;
    report["memoryMb"] = std::round(result.memoryMb * 10) / 10;
    if (result.failed()) report["reason"] = result.reason();
    return report;
}

Json reportOn(const Puzzle& puzzle) {
    Json report;
    report["beginWord"] = puzzle.beginWord;
    report["endWord"] = puzzle.endWord;
    report["wordList"] = puzzle.wordList;
    return report;
}

Json reportOn(const SmallestFailure& smallest) {
    Json report = reportOn(smallest.result.trial->puzzle);
    const Json asCase = reportOn(smallest.result);
    for (const char* key : {"expected", "actual", "verdict"}) report[key] = asCase[key];
    report["passing"] = smallest.passing ? reportOn(smallest.passing->trial->puzzle) : Json();
    return report;
}

Json reportOn(const JudgedSolution& judged) {
    Json report;
    report["solution"] = judged.solution.path;
    report["verdict"] = codeOf(judged.verdict());
    report["cases"] = Json::array();
    for (const CaseResult& result : judged.results) report["cases"].push_back(reportOn(result));
    report["errors"] = judged.errors;
    report["remarks"] = Json::array();
    for (const std::string& remark : judged.diagnoses + judged.remarks) {
        report["remarks"].push_back(replaceAll(remark, "\n", " "));
    }
    if (!judged.usualCauses.empty()) report["remarks"].push_back(judged.usualCauses);
    report["smallest"] = judged.smallest ? reportOn(*judged.smallest) : Json();
    if (judged.compileError) report["compileError"] = *judged.compileError;
    return report;
}

// Every release has written these.
Lines reportKeys() { return {"solution", "verdict", "cases", "errors"}; }

bool isReport(const Json& value) {
    const auto isMissing = [&](const std::string& key) { return !value.contains(key); };
    return countIf(reportKeys(), isMissing) == 0;
}

}  // namespace

bool isReportFile(const fs::path& file) {
    const std::string text = readBytes(file);
    Json value;
    try {
        value = JsonSource(text, file).parse([](int /*depth*/, JsonEvent event, Json& key) {
            return event != JsonEvent::key || contains(reportKeys(), key.get<std::string>());
        });
    } catch (const InputError&) {
        return false;
    }
    if (!value.is_array()) return isReport(value);
    return !value.empty() && std::all_of(value.begin(), value.end(), isReport);
}

std::string formatReport(const JudgedSolution& judged) {
    return formatJson(reportOn(judged)) + "\n";
}

std::string formatReport(const JudgedSolutions& attempts) {
    Json reports = Json::array();
    for (const JudgedSolution& judged : attempts) reports.push_back(reportOn(judged));
    return formatJson(reports) + "\n";
}
