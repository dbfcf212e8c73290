// Tells a slip from the many keys that other tools keep for themselves.
#include "formats/case_finder.h"

namespace {

bool isNumber(const JsonNode& node) {
    return node.type == JsonNode::Type::Number || parseInteger(node.text);
}

// Empty if the key does not look meant for the judge.
std::string describeSlip(const JsonNode& member, const std::string& ifSpelledRight) {
    constexpr size_t longestShortKey = 6;  // two edits would make another word of it
    static const Lines keysRead = splitWords(
        "beginWord endWord wordList expected expectedOutput expectedAnswer expectedResult want "
        "answer output result input note timeLimitMs memoryLimitMb");
    const std::string key = normalizeKey(member.key);
    if (key == "note" && member.isString()) return "";  // a comment on several cases
    for (const size_t edits : {0U, 1U, 2U}) {
        for (const std::string& known : keysRead) {
            if (edits == 2 && known.size() <= longestShortKey) continue;
            if (!isWithinEdits(key, toLower(known), edits)) continue;
            return edits == 0 ? ifSpelledRight : "did you mean " + quote(known) + "?";
        }
    }
    if (!isNumber(member) || !containsAny(key, {"time", "memory"})) return "";
    return contains(key, "time") ? "a time limit is named \"timeLimitMs\""
                                 : "a memory limit is named \"memoryLimitMb\"";
}

// As in "limits": {"time": 2}.
UnusedParts findSlipsInside(const JsonNode& object) {
    UnusedParts slips;
    for (const JsonNode& member : object.items) {
        if (member.isObject()) append(slips, findSlipsInside(member));
        if (!isNumber(member)) continue;
        const std::string slip = describeSlip(member, "it does not stand beside a case");
        if (!slip.empty()) slips.push_back({quote(member.key), slip});
    }
    return slips;
}

// The member itself, and any number inside it that looks meant for the judge.
UnusedParts describeUnusedMember(const JsonNode& member) {
    if (member.isBlank()) return {};
    const UnusedParts itself{
        {quote(member.key), describeSlip(member, "its value is of the wrong kind")}};
    return member.isObject() ? itself + findSlipsInside(member) : itself;
}

}  // namespace

UnusedParts describeUnused(const Members& members, const Candidates& cases) {
    UnusedParts parts;
    for (const auto& [member, reason] : members.unused) {
        if (!reason.empty()) {
            parts.push_back({quote(member->key), reason});
        } else if (!cases.empty()) {
            append(parts, describeUnusedMember(*member));
        }
    }
    return parts;
}
