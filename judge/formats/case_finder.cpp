// Walks JSON of any shape, and finds the cases in its rows, texts, objects and arrays.
#include "formats/case_finder.h"

#include <functional>
#include <set>

namespace {

Findings find(const JsonNode& node);

bool holdsList(const JsonNode& node) {
    return node.isArray() || countIf(node.items, std::mem_fn(&JsonNode::isArray)) > 0;
}

// It must give a case. {"input": {"type": "stdin"}} is a member like any other.
bool isInput(const JsonNode& member) {
    return normalizeKey(member.key) == "input" && (!member.isObject() || holdsList(member));
}

// A string, or an array of the lines of one.
bool isText(const JsonNode& node) {
    const size_t strings = countIf(node.items, std::mem_fn(&JsonNode::isString));
    return node.isString() || (node.isArray() && strings == node.items.size());
}

bool hasCaseInEachString(const JsonNode& array) {
    const auto hasCase = [](const JsonNode& item) { return countCases(item.text) > 0; };
    return array.isArray() && std::all_of(array.items.begin(), array.items.end(), hasCase);
}

// Where something is left over, it cannot be told which of the text's cases that belongs to.
Candidates findInText(const JsonNode& node) {
    std::string text;
    std::vector<size_t> lines;  // in the file, for each line of the text
    for (const JsonNode& part : node.isString() ? std::vector{node} : node.items) {
        text += part.text + "\n";
        lines.insert(lines.end(), countNewlines(part.text) + 1, part.line);
    }
    try {
        Candidates cases;
        for (FoundCase& found : parseText(text)) {
            found.line = lines.at(found.line - 1);
            cases.push_back({std::move(found)});
            cases.back().checkRules();
        }
        return cases;
    } catch (const TextError& error) {
        const Candidate faulty{{{}, lines.at(error.line - 1)},
                               "the text cannot be read: " + error.reason};
        return Candidates(countCases(text), faulty);
    }
}

// A number in a sentence may mean anything, as in "Output 0 if there is no ladder".
Findings findQuoted(const JsonNode& node) {
    Findings all{findInText(node)};
    for (Candidate& found : all.cases) {
        found.isQuoted = true;
        if (!found.fault.empty() || !found.expected) continue;
        if (found.expected == oracleAnswer(found.puzzle)) continue;
        all.unused.push_back({"the " + std::to_string(*found.expected) + " inside a string", ""});
        found.expected.reset();
    }
    return all;
}

Findings findInInput(const JsonNode& input) {
    Findings all = isText(input) ? Findings{findInText(input)} : find(input);
    if (!all.cases.empty()) return all;
    return {{faultAt(input, "the input cannot be read: it needs two words in quotes and a list")}};
}

// A quoted case that only repeats another is left out. If it has an answer, the other gets that.
Candidates withoutRepeats(Candidates cases) {
    std::map<std::reference_wrapper<const Puzzle>, Candidate*, std::less<Puzzle>> originals;
    for (Candidate& found : cases) {
        if (!found.isQuoted) originals.emplace(found.puzzle, &found);
    }
    std::set<const Candidate*> repeats;
    for (Candidate& found : cases) {
        Candidate& original = *originals.emplace(found.puzzle, &found).first->second;
        if (!found.isQuoted || !found.fault.empty() || &found == &original) continue;
        const bool hasOwnAnswer =
            found.expected && original.expected && found.expected != original.expected;
        if (hasOwnAnswer || found.ownLimits.timeMs || found.ownLimits.memoryMb) continue;
        if (!original.expected) original.expected = found.expected;
        repeats.insert(&found);
    }
    const auto isRepeat = [&](const Candidate& found) { return repeats.count(&found) != 0; };
    cases.erase(std::remove_if(cases.begin(), cases.end(), isRepeat), cases.end());
    return cases;
}

// Its own case is that of the keys beginWord, endWord and wordList, or else that of its input, or
// else one under other names. Any other member may hold more cases.
Findings findInObject(const JsonNode& object) {
    Members members(object);
    Findings all;
    const bool hasInput = !namesArgument(object) && countIf(object.items, isInput) > 0;
    if (namesArgument(object) || looksLikeCase(object) || (!hasInput && hasValuesOfCase(object))) {
        all.add({{takeArguments(members)}}, hasInput ? 1 : 0);
    }
    for (const JsonNode& member : object.items) {
        const bool isNote = member.isString() && normalizeKey(member.key) == "note";
        if (isNote || members.unused.count(&member) == 0) continue;
        const bool isOwnInput = hasInput && isInput(member);
        Findings inMember = isOwnInput ? findInInput(member) : find(member);
        if (!inMember.cases.empty()) members.unused.erase(&member);
        all.add(std::move(inMember), isOwnInput ? 0 : 1);
    }
    all.cases = withoutRepeats(std::move(all.cases));
    takeDetails(members, all.cases);
    append(all.unused, takeUnused(members, all.cases));
    return all;
}

// An item that gives no case is told by its neighbours. Where they only quote their cases, the
// array may hold anything, such as the pages of other problems.
Findings findInArray(const JsonNode& array) {
    std::vector<Findings> inItems;
    bool hasCases = false;
    bool hasWrappedCases = false;  // each in an object, as in {"args": […], "expected": 2}
    bool holdsAnyCase = false;
    for (const JsonNode& item : array.items) {
        inItems.push_back(find(item));
        for (const Candidate& found : inItems.back().cases) {
            hasCases |= found.depth == 0;
            hasWrappedCases |= found.depth == 1 && !found.isQuoted;
            holdsAnyCase = true;
        }
    }
    Findings all;
    for (size_t i = 0; i < inItems.size(); ++i) {
        const JsonNode& item = array.items[i];
        const bool isNoCase = inItems[i].cases.empty() && !item.isBlank();
        if (isNoCase && hasCases && holdsList(item)) {
            inItems[i].cases = {faultAt(item, std::string("this is no case; ") + whichKeysToUse)};
        } else if (isNoCase && holdsAnyCase) {
            const bool isAmongCases = hasCases || hasWrappedCases || hasUnquotedWords(item);
            const std::string where = array.key.empty() ? "" : " of " + quote(array.key);
            all.unused.push_back({"item " + std::to_string(i + 1) + where,
                                  isAmongCases ? "it stands among cases, but is no case" : ""});
        }
        all.add(std::move(inItems[i]), 1);
    }
    return all;
}

Findings find(const JsonNode& node) {
    if (isRow(node)) return {{parseRow(node)}};
    if (isText(node) && !hasCaseInEachString(node)) return findQuoted(node);
    return node.isObject() ? findInObject(node) : findInArray(node);
}

}  // namespace

Findings findCases(const JsonNode& root) {
    Findings all = find(root);
    all.cases = withoutRepeats(std::move(all.cases));
    return all;
}

void Findings::add(Findings inner, size_t levels) {
    for (Candidate& found : inner.cases) found.depth += levels;
    append(cases, std::move(inner.cases));
    append(unused, std::move(inner.unused));
}

void Candidate::refuse(size_t faultLine, const std::string& reason) {
    if (!fault.empty()) return;
    line = faultLine;
    fault = reason;
}

void Candidate::refuseValue(const JsonNode& value, const std::string& key,
                            const std::string& wanted) {
    std::string found = value.isString() ? quote(value.text) : value.text;
    if (value.isArray() || value.isObject()) found = value.isArray() ? "a list" : "an object";
    refuse(value.line, key + " must be " + wanted + "; found " + found);
}

void Candidate::checkRules() {
    if (fault.empty()) fault = findBrokenRule(puzzle).value_or("");
}

const JsonNode* findKey(const JsonNode& object, const std::string& key) {
    for (const JsonNode& member : object.items) {
        if (normalizeKey(member.key) == toLower(key)) return &member;
    }
    return nullptr;
}

Members::Members(const JsonNode& of) : object(of) {
    for (const JsonNode& member : object.items) unused.emplace(&member, "");
}

const JsonNode* Members::find(const std::string& key) const {
    const JsonNode* const member = findKey(object, key);
    return member == nullptr || member->type == JsonNode::Type::Null ? nullptr : member;
}
