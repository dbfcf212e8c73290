// Finds the cases in JSON of any shape, and the keys that are not used.
#include <functional>
#include <set>

#include "formats/case_fields.h"

namespace {

// What one value holds, at any depth.
struct Findings {
    FoundCases cases{};
    UnusedParts unused{};
    std::string refusal{};  // why it gave no case, though it seems to hold one
    size_t distance = 0;    // in levels, down to the nearest case

    // Takes in what one of its items holds.
    void add(Findings item) {
        const bool isNearer = cases.empty() || item.distance < distance;
        if (!item.cases.empty() && isNearer) distance = item.distance + 1;
        append(cases, std::move(item.cases));
        append(unused, std::move(item.unused));
    }
};

bool holdsList(const JsonNode& node) {
    return node.isArray() || countIf(node.items, std::mem_fn(&JsonNode::isArray)) > 0;
}

// It must give a case. {"input": {"type": "stdin"}} is a member like any other.
bool isInput(const JsonNode& member) {
    return normalizeKey(member.key) == "input" && (!member.isObject() || holdsList(member));
}

bool isCaseItself(const JsonNode& node) { return isRow(node) || namesArgument(node); }

// An array of strings is the lines of one text.
std::string textOf(const JsonNode& node) {
    std::string text = node.text;
    for (const JsonNode& line : node.items) {
        if (node.isObject() || !line.isString()) return "";
        text += line.text + "\n";
    }
    return text;
}

FoundCases findInText(const JsonNode& node, Reading reading) {
    FoundCases cases = parseText(textOf(node), reading);
    for (FoundCase& found : cases) found.place = node.offset;
    return cases;
}

// Its cases may break the problem's rules. A refusal here does not bring on another reading, so the
// newest rules would cost a file its cases.
Findings findQuoted(const JsonNode& node) {
    try {
        return {findInText(node, Reading::Older)};
    } catch (const TextError& error) {
        return {{}, {}, error.reason};
    }
}

std::optional<std::string> firstBrokenRule(const FoundCases& cases) {
    for (const FoundCase& found : cases) {
        if (auto rule = findBrokenRule(found.puzzle)) return rule;
    }
    return std::nullopt;
}

// A number in a sentence may mean anything, as in "Output 0 if there is no ladder".
Findings markQuoted(Findings all) {
    for (FoundCase& found : all.cases) {
        found.isQuoted = true;
        if (!found.expected || found.expected == oracleAnswer(found.puzzle)) continue;
        all.unused.push_back({"the " + std::to_string(*found.expected) + " inside a string", ""});
        found.expected.reset();
    }
    return all;
}

// A quoted case that only repeats another is left out. If it has an answer, the other gets that.
FoundCases withoutRepeats(FoundCases cases) {
    std::map<std::reference_wrapper<const Puzzle>, FoundCase*, std::less<Puzzle>> originals;
    for (FoundCase& found : cases) {
        if (!found.isQuoted) originals.emplace(found.puzzle, &found);
    }
    std::set<const FoundCase*> repeats;
    for (FoundCase& found : cases) {
        FoundCase& original = *originals.emplace(found.puzzle, &found).first->second;
        const bool hasOwnAnswer =
            found.expected && original.expected && found.expected != original.expected;
        const bool hasOwnLimit = found.ownLimits.timeMs || found.ownLimits.memoryMb;
        if (!found.isQuoted || &found == &original || hasOwnAnswer || hasOwnLimit) continue;
        if (!original.expected) original.expected = found.expected;
        repeats.insert(&found);
    }
    const auto isRepeat = [&](const FoundCase& found) { return repeats.count(&found) != 0; };
    cases.erase(std::remove_if(cases.begin(), cases.end(), isRepeat), cases.end());
    return cases;
}

// A guess is a case under other names, or one that is quoted in a string outside any input.
struct CaseFinder {
    const JsonSource& source;
    Reading reading;
    bool guesses = reading != Reading::Lenient;

    Findings find(const JsonNode& node) const {
        if (isRow(node)) return {{parseRow(node)}};
        if (node.isObject()) return findInObject(node);
        if (!guesses) return findInArray(node);
        Findings quoted = findQuoted(node);
        const std::string refusal = firstBrokenRule(quoted.cases).value_or(quoted.refusal);
        if (!quoted.cases.empty() && refusal.empty()) return markQuoted(std::move(quoted));
        Findings all = findInArray(node);
        if (!refusal.empty() && all.unused.empty() && holdsCase(textOf(node)))
            all.refusal = refusal;
        return all;
    }

    Findings findInArray(const JsonNode& array) const {
        Findings all;
        std::map<size_t, std::string> others;  // by index, each with its refusal
        for (size_t i = 0; i < array.items.size(); ++i) {
            Findings inItem = find(array.items[i]);
            if (inItem.cases.empty() && !array.items[i].isBlank()) others[i] = inItem.refusal;
            all.add(std::move(inItem));
        }
        for (auto& [index, reason] : others) {
            if (all.distance == 1) refuseIfMeantAsCase(array.items[index]);
            // Its neighbours are cases, or objects around one each.
            const bool isAmongCases = all.distance == 1 || all.distance == 2;
            if (isAmongCases && reason.empty()) reason = "it stands among cases, but is no case";
            if (all.cases.empty() && reason.empty()) continue;
            const std::string where = array.key.empty() ? "" : " of " + quote(array.key);
            all.unused.push_back({"item " + std::to_string(index + 1) + where, reason});
        }
        return all;
    }

    // For an item that gave no case, though its neighbours are cases.
    void refuseIfMeantAsCase(const JsonNode& item) const {
        std::optional<std::string> fault;
        if (guesses) fault = firstBrokenRule(findQuoted(item).cases);
        if (holdsList(item)) fault = fault.value_or("has no beginWord, endWord and wordList");
        if (fault) throw JsonFault{item.offset, "this stands among cases, but " + *fault};
    }

    Findings findInObject(const JsonNode& object) const {
        Members members(object);
        const bool hasInput = countIf(object.items, isInput) > 0;
        // A guess among several lists is less sure, so the object's strings still give their cases.
        const bool choosesList = !hasInput && hasSeveralLists(object);
        const bool mayGuess = guesses && !hasInput && (!choosesList || reading == Reading::Full);
        const bool hasArguments = namesArgument(object) || (mayGuess && looksLikeCase(object));
        const bool isCase = hasArguments || hasInput ||
                            (hasAnswer(members) && countIf(object.items, isCaseItself) > 0);
        if (isCase) refuseDuplicateKeys(object);
        Findings all = namesArgument(object)
                           ? Findings()
                           : findInMembers(members, isCase && !(hasArguments && choosesList));
        if (hasArguments) all.cases.insert(all.cases.begin(), takeArguments(members));
        if (isCase) all.distance = 0;
        all.cases = withoutRepeats(std::move(all.cases));
        // A key that is misspelt may be all that keeps it from being a case.
        const bool isNearlyCase =
            all.cases.empty() && countArguments(object) >= 2 && holdsList(object);
        if (guesses && isNearlyCase && hasAnswer(members)) all.cases = {takeArguments(members)};
        takeDetails(members, all.cases, isCase);
        if (all.cases.size() == 1)
            takeNote(members, all.cases[0], /*isBesideCase=*/all.distance <= 1);
        if (isNearlyCase && looksLikePartOfCase(object)) {
            all.refusal = "to make it a case, use the keys beginWord, endWord and wordList";
        }
        append(all.unused, describeUnused(members, /*hasCases=*/!all.cases.empty()));
        return all;
    }

    // In an object that has its case, any other string may quote one. So may a note anywhere.
    Findings findInMembers(Members& members, bool hasItsCase) const {
        const CaseFinder inner{source, reading, guesses && !hasItsCase};
        Findings all;
        for (const JsonNode& member : members.object.items) {
            if (member.isString() && normalizeKey(member.key) == "note") continue;
            Findings inMember = isInput(member) ? findInInput(member) : inner.find(member);
            members.unused[&member] = inMember.refusal;
            if (!inMember.cases.empty()) members.unused.erase(&member);
            all.add(std::move(inMember));
        }
        return all;
    }

    Findings findInInput(const JsonNode& input) const {
        try {
            Findings inText{findInText(input, reading)};
            Findings all = inText.cases.empty() ? find(input) : std::move(inText);
            if (!all.cases.empty()) return all;
        } catch (const TextError& error) {
            throw JsonFault{input.offset, "this input cannot be read: " + error.reason};
        }
        throw JsonFault{input.offset,
                        "this input cannot be read: it needs two words in quotes and a list"};
    }

    void refuseDuplicateKeys(const JsonNode& object) const {
        std::map<std::string, size_t> offsets;
        for (const JsonNode& member : object.items) {
            const auto [first, isNew] = offsets.emplace(normalizeKey(member.key), member.offset);
            if (isNew) continue;
            throw JsonFault{member.offset, "duplicate key " + quote(member.key) +
                                               ", first given on " + source.line(first->second) +
                                               "; keep one of them"};
        }
    }
};

}  // namespace

CaseSet findCases(const JsonNode& root, const JsonSource& source, Reading reading, CaseSet set) {
    try {
        Findings all = CaseFinder{source, reading}.find(root);
        if (all.cases.empty()) {
            throw JsonFault{
                root.offset,
                "contains no case; a case is an object with beginWord, endWord and wordList"};
        }
        for (FoundCase& found : withoutRepeats(std::move(all.cases))) {
            const auto fault = findFault(found, set.cases.size() + 1);
            if (fault) throw JsonFault{found.place, *fault};
            set.cases.push_back(std::move(found));
        }
        append(set.unused, std::move(all.unused));
        return set;
    } catch (const JsonFault& fault) {
        throw InputError(source.place(fault.offset) + fault.reason);
    }
}
