// Tells what may be meant for the judge from the many keys that other tools keep for themselves.
// Only a number can be a limit or an answer.
#include "formats/case_finder.h"

namespace {

// Such as 2, "0.5s" and "256 MB".
bool isQuantity(const JsonNode& value) {
    const std::string text = toLower(trim(value.text));
    const std::string_view number = trim(trimRight(text, allLetters));
    return value.type == JsonNode::Type::Number ||
           (!number.empty() && trimLeft(number, "0123456789.,").empty());
}

// Also further in, as in "limits": {"time": 2}.
UnusedParts findLimits(const JsonNode& member) {
    constexpr const char* rightKeys = R"(a limit is "timeLimitMs" or "memoryLimitMb" in the case)";
    const std::string key = normalizeKey(member.key);
    const bool namesLimit =
        containsAny(key, {"time", "mem", "limit"}) || endsWith(key, "ms") || endsWith(key, "mb");
    if (namesLimit && isQuantity(member)) return {{quote(member.key), rightKeys}};
    UnusedParts limits;
    if (!member.isObject()) return limits;
    for (const JsonNode& inner : member.items) append(limits, findLimits(inner));
    return limits;
}

}  // namespace

UnusedParts takeUnused(const Members& members, Candidates& cases) {
    const Chosen chosen = mainCases(cases);
    if (chosen.empty()) return {};
    // An object that only quotes its cases, such as a problem's page, is about something else.
    const bool isAboutCases = !chosen[0]->isQuoted;
    UnusedParts parts;
    for (const auto& [member, reason] : members.unused) {
        if (member->isBlank()) continue;
        const UnusedParts limits = isAboutCases ? findLimits(*member) : UnusedParts();
        const UnusedPart itself{quote(member->key), reason};
        append(parts, limits.empty() ? UnusedParts{itself} : limits);
        const bool mayBeAnswer = limits.empty() && reason.empty() && parseInteger(member->text) &&
                                 normalizeKey(member->key) != "id";
        if (mayBeAnswer && chosen.size() == 1 && standsBeside(chosen)) {
            chosen[0]->unusedNumbers.push_back(itself.name);
        }
    }
    return parts;
}
