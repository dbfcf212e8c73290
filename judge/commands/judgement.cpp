#include "commands/judgement.h"

#include "cases/json_writer.h"
#include "support/text.h"

namespace {

std::string arrayOfLines(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : "[\n    " + joined(items, ",\n    ") + "\n  ]";
}

}  // namespace

Verdict Judgement::verdict() const {
    if (!compiles) return Verdict::CE;
    if (!set.refusals.empty()) return Verdict::INVALID;
    for (const Result& result : results) {
        if (result.failed()) return result.verdict;
    }
    return Verdict::AC;
}

std::string Judgement::reportText() const {
    std::vector<std::string> cases;
    for (size_t i = 0; i < results.size(); ++i) {
        const Result& result = results[i];
        const std::vector<std::string> fields{
            jsonMember("name", jsonString(set.cases[i].name)),
            jsonMember("verdict", jsonString(codeOf(result.verdict))),
            jsonMember("expected", std::to_string(trials[i].expected)),
            jsonMember("actual", result.actual ? std::to_string(*result.actual) : "null"),
            jsonMember("timeMs", withDecimals(result.timeMs, 6)),
            jsonMember("memoryMb", withDecimals(result.memoryMb, 1))};
        cases.push_back("{" + joined(fields, ", ") + "}");
    }
    std::vector<std::string> errors;
    for (const std::string& refusal : set.refusals) errors.push_back(jsonString(refusal));

    const std::vector<std::string> fields{jsonMember("solution", jsonString(solution.path)),
                                          jsonMember("verdict", jsonString(codeOf(verdict()))),
                                          jsonMember("cases", arrayOfLines(cases)),
                                          jsonMember("errors", arrayOfLines(errors))};
    return "{\n  " + joined(fields, ",\n  ") + "\n}\n";
}
