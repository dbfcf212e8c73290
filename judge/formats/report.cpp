#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/json.h"

namespace {

using Json = nlohmann::ordered_json;

// Prints may hold broken UTF-8, which becomes U+FFFD.
std::string formatJson(const Json& value) {
    return value.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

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
    report["errors"] = Json::array();
    for (const Refusal& error : judged.errors) report["errors"].push_back(error.message);
    report["remarks"] = Json::array();
    const auto& [onFault, advice, onSubmitting, onCause] = judged.explanation;
    for (const std::string& remark : onFault + onCause + onSubmitting + splitLines(advice)) {
        report["remarks"].push_back(replaceAll(remark, "\n", " "));
    }
    report["mistake"] = judged.mistakes.empty() ? Json() : Json(judged.mistakes[0].name);
    report["otherMistakes"] = Json::array();
    for (size_t i = 1; i < judged.mistakes.size(); ++i) {
        report["otherMistakes"].push_back(judged.mistakes[i].name);
    }
    report["smallest"] = judged.smallest ? reportOn(*judged.smallest) : Json();
    if (judged.compileError) report["compileError"] = *judged.compileError;
    return report;
}

// Every release has written these keys.
bool isReport(const JsonNode& value) {
    const Lines keys{"solution", "verdict", "cases", "errors"};
    const auto isOneOfThem = [&](const JsonNode& member) { return contains(keys, member.key); };
    return countIf(value.items, isOneOfThem) == keys.size();
}

}  // namespace

bool isReportFile(const fs::path& file) {
    try {
        const JsonNode root = JsonSource{readBytes(file), file}.parse();
        if (!root.isArray()) return isReport(root);
        return !root.items.empty() && std::all_of(root.items.begin(), root.items.end(), isReport);
    } catch (const InputError&) {
        return false;
    }
}

std::string formatReport(const JudgedSolution& judged) {
    return formatJson(reportOn(judged)) + "\n";
}

std::string formatReport(const JudgedSolutions& attempts) {
    Json reports = Json::array();
    for (const JudgedSolution& judged : attempts) reports.push_back(reportOn(judged));
    return formatJson(reports) + "\n";
}
