// Finds the cases in JSON of any shape. Whatever is nearly a case refuses the file.
#include <functional>
#include <map>

#include "formats/json.h"
#include "paste/paste.h"

namespace {

constexpr const char* aWord = "a word in quotes";
constexpr const char* aList = R"(a list of words in quotes, such as ["hot", "dot"])";
constexpr const char* anAnswer = "a whole number from 0 to 2147483647";

// Where there are several, the first wins.
Lines answerKeys() {
    return {"expected", "expectedoutput", "expectedanswer", "expectedresult",
            "want",     "answer",         "output",         "result"};
}

struct JsonFault {
    size_t offset;
    std::string reason;
};

[[noreturn]] void refuseValue(const JsonNode& value, const std::string& name,
                              const std::string& wanted) {
    std::string found = value.isString() ? quote(value.text) : value.text;
    if (value.isArray() || value.isObject()) found = value.isArray() ? "a list" : "an object";
    throw JsonFault{value.offset, name + " must be " + wanted + "; found " + found};
}

// Null if the object has no such key, or gives it as null.
const JsonNode* findMember(const JsonNode& object, const std::string& key) {
    for (const JsonNode& member : object.items) {
        if (normalizeKey(member.key) == key && member.type != JsonNode::Type::Null) return &member;
    }
    return nullptr;
}

bool holdsOnlyStrings(const JsonNode& node) {
    return std::all_of(node.items.begin(), node.items.end(), std::mem_fn(&JsonNode::isString));
}

// Such as a title with a hint, or {"type": "stdin"}.
bool isDescription(const JsonNode& node) { return node.isObject() && holdsOnlyStrings(node); }

bool isArgument(const JsonNode& member) {
    return contains({"beginword", "endword", "wordlist"}, normalizeKey(member.key));
}

// As in {"beginWord": "string", "endWord": "string", "wordList": "string[]"}.
bool listsTypes(const JsonNode& object) {
    const JsonNode* const begin = findMember(object, "beginword");
    const JsonNode* const end = findMember(object, "endword");
    const JsonNode* const list = findMember(object, "wordlist");
    return begin != nullptr && end != nullptr && list != nullptr && begin->isString() &&
           list->isString() && begin->text == end->text;
}

// The arguments in an array, or something that is meant to be that.
bool isRow(const JsonNode& node) {
    return node.isArray() && countIf(node.items, std::mem_fn(&JsonNode::isString)) > 0 &&
           countIf(node.items, std::mem_fn(&JsonNode::isArray)) > 0;
}

std::string parseString(const JsonNode& value, const std::string& name, const std::string& wanted) {
    if (!value.isString()) refuseValue(value, name, wanted);
    return value.text;
}

Puzzle parsePuzzle(const JsonNode& beginWord, const JsonNode& endWord, const JsonNode& wordList) {
    Puzzle puzzle{
        parseString(beginWord, "beginWord", aWord), parseString(endWord, "endWord", aWord), {}};
    if (!wordList.isArray()) refuseValue(wordList, "wordList", aList);
    for (const JsonNode& word : wordList.items)
        puzzle.wordList.push_back(parseString(word, "wordList", aList));
    return puzzle;
}

// A number, or several in a list or a string. None if the value holds anything else.
std::vector<int> parseAnswers(const JsonNode& value) {
    Lines numbers = splitWords(value.text);
    if (value.isArray()) {
        for (const JsonNode& item : value.items) numbers.push_back(item.text);
    }
    std::vector<int> answers;
    for (const std::string& number : numbers) {
        answers.push_back(parseInteger(number).value_or(-1));
        if (answers.back() < 0) return {};
    }
    return answers;
}

// An empty string is how harnesses leave the answer out.
std::vector<const JsonNode*> answersIn(const JsonNode& object) {
    std::vector<const JsonNode*> answers;
    for (const std::string& key : answerKeys()) {
        const JsonNode* const answer = findMember(object, key);
        if (answer != nullptr && !(answer->isString() && trim(answer->text).empty())) {
            answers.push_back(answer);
        }
    }
    return answers;
}

std::optional<int> parseLimit(const JsonNode& object, const std::string& name) {
    const JsonNode* const value = findMember(object, toLower(name));
    if (value == nullptr) return std::nullopt;
    const std::optional<int> limit = parseInteger(value->text);
    if (limit.value_or(0) < 1)
        refuseValue(*value, name, "a positive whole number, at most 2147483647");
    return limit;
}

Case parseRow(const JsonNode& row) {
    const std::vector<JsonNode>& items = row.items;
    constexpr size_t arguments = 3;
    if (items.size() != arguments && items.size() != arguments + 1) {
        throw JsonFault{row.offset,
                        "a row must hold beginWord, endWord, wordList and perhaps the answer"};
    }
    Case entry{parsePuzzle(items[0], items[1], items[2])};
    if (items.size() == arguments) return entry;
    if (parseAnswers(items.back()).size() != 1) refuseValue(items.back(), "the answer", anAnswer);
    entry.expected = parseAnswers(items.back())[0];
    return entry;
}

// An "output" or a "result" that is no number is an unknown key like any other.
bool isKnown(const JsonNode& member) {
    const std::string key = normalizeKey(member.key);
    const bool isEmpty =
        member.type == JsonNode::Type::Null || (member.isString() && member.text.empty());
    return isArgument(member) ||
           contains({"expected", "note", "timelimitms", "memorylimitmb"}, key) ||
           (contains(answerKeys(), key) && (isEmpty || parseAnswers(member).size() == 1));
}

const JsonNode& requireArgument(const JsonNode& object, const char* name, const char* wanted) {
    Lines unknown;
    for (const JsonNode& member : object.items) {
        if (normalizeKey(member.key) == toLower(name)) return member;
        if (!isKnown(member)) unknown.push_back(quote(member.key));
    }
    const std::string missing = std::string(name) + " is missing";
    if (unknown.empty()) throw JsonFault{object.offset, missing + "; add it as " + wanted};
    throw JsonFault{object.offset, missing + ", and the case has the unknown " +
                                       (unknown.size() == 1 ? "key " : "keys ") +
                                       joinFirstFew(unknown) + ". Check the spelling"};
}

// An object that has the three arguments itself.
Case parseFlatCase(const JsonNode& object) {
    const JsonNode& beginWord = requireArgument(object, "beginWord", aWord);
    const JsonNode& endWord = requireArgument(object, "endWord", aWord);
    Case entry{parsePuzzle(beginWord, endWord, requireArgument(object, "wordList", aList))};
    for (const JsonNode& member : object.items) {
        if (!isKnown(member) && entry.unknownKeys.size() < mostKeyWarnings) {
            entry.unknownKeys.push_back(member.key);
        }
    }
    for (const JsonNode* answer : answersIn(object)) {
        if (entry.expected || !isKnown(*answer)) continue;
        if (parseAnswers(*answer).size() != 1) refuseValue(*answer, "expected", anAnswer);
        entry.expected = parseAnswers(*answer)[0];
    }
    if (const JsonNode* note = findMember(object, "note"))
        entry.note = parseString(*note, "note", "text in quotes");
    entry.ownLimits = {parseLimit(object, "timeLimitMs"), parseLimit(object, "memoryLimitMb")};
    return entry;
}

struct CaseFinder {
    const JsonSource& source;
    Cases cases;

    // Adds the cases in the node. Returns whether it is a case itself, or holds one as its input.
    bool find(const JsonNode& node) {
        if (isRow(node)) return add(parseRow(node), node);
        if (node.isArray()) findInArray(node);
        if (!node.isObject()) return false;
        if (countIf(node.items, isArgument) == 0 || listsTypes(node)) return findInObject(node);
        refuseDuplicateKeys(node);
        return add(parseFlatCase(node), node);
    }

    bool add(Case entry, const JsonNode& node) {
        if (const auto rule = findBrokenRule(entry.puzzle)) {
            throw JsonFault{node.offset,
                            "in case " + std::to_string(cases.size() + 1) + ", " + *rule};
        }
        cases.push_back(std::move(entry));
        return true;
    }

    // What stands among cases is meant to be one.
    void findInArray(const JsonNode& array) {
        bool listsCases = false;
        const JsonNode* stray = nullptr;
        for (const JsonNode& item : array.items) {
            const size_t before = cases.size();
            listsCases |= find(item);
            if (stray == nullptr && cases.size() == before && !isDescription(item)) stray = &item;
        }
        if (listsCases && stray != nullptr) {
            throw JsonFault{stray->offset,
                            "this stands among cases, but has no beginWord, endWord and wordList"};
        }
    }

    bool findInObject(const JsonNode& object) {
        const size_t first = cases.size();
        bool hasInput = false;
        for (const JsonNode& member : object.items) {
            hasInput |= normalizeKey(member.key) == "input" ? findInInput(member) : find(member);
        }
        if (hasInput) refuseDuplicateKeys(object);
        applyAnswers(object, first, hasInput);
        const JsonNode* const note = findMember(object, "note");
        if (hasInput && note != nullptr && cases.back().note.empty())
            cases.back().note = note->text;
        if (cases.size() > first) applyLimits(object, first);
        return hasInput;
    }

    // An array of strings is read as the lines of one text.
    bool findInInput(const JsonNode& input) {
        const size_t before = cases.size();
        std::string text = input.text;
        if (input.isArray() && holdsOnlyStrings(input)) {
            for (const JsonNode& line : input.items) text += line.text + "\n";
        }
        try {
            cases = parseText(text, std::move(cases));
        } catch (const TextError& error) {
            throw JsonFault{input.offset, "this input cannot be read: " + error.reason};
        }
        find(input);
        if (cases.size() > before || isDescription(input)) return cases.size() > before;
        throw JsonFault{input.offset,
                        "this input cannot be read: it needs two words in quotes and a list"};
    }

    // Far from any input, an "output" that is no number only describes the answer.
    void applyAnswers(const JsonNode& object, size_t first, bool hasInput) {
        const std::vector<const JsonNode*> given = answersIn(object);
        if (given.empty()) return;
        const std::vector<int> answers = parseAnswers(*given[0]);
        if (answers.empty() && hasInput) refuseValue(*given[0], given[0]->key, anAnswer);
        if (!answers.empty() && answers.size() != cases.size() - first) {
            throw JsonFault{given[0]->offset,
                            quote(given[0]->key) + " has " + pluralize(answers.size(), "answer") +
                                ", but stands beside " + pluralize(cases.size() - first, "case") +
                                " that can be read"};
        }
        for (size_t i = 0; i < answers.size(); ++i) {
            cases[first + i].expected = cases[first + i].expected.value_or(answers[i]);
        }
    }

    // A case's own limit beats that of the object around it.
    void applyLimits(const JsonNode& object, size_t first) {
        const LimitOverrides outer{parseLimit(object, "timeLimitMs"),
                                   parseLimit(object, "memoryLimitMb")};
        for (size_t i = first; i < cases.size(); ++i) {
            LimitOverrides& own = cases[i].ownLimits;
            if (!own.timeMs) own.timeMs = outer.timeMs;
            if (!own.memoryMb) own.memoryMb = outer.memoryMb;
        }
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

Cases findCases(const JsonNode& root, const JsonSource& source, Cases earlier) {
    const size_t before = earlier.size();
    CaseFinder finder{source, std::move(earlier)};
    try {
        finder.find(root);
    } catch (const JsonFault& fault) {
        throw InputError(source.place(fault.offset) + fault.reason);
    }
    if (finder.cases.size() > before) return std::move(finder.cases);
    throw InputError(source.place(root.offset) +
                     "contains no case; a case is an object with beginWord, endWord and wordList");
}

std::string listOfCaseKeys() {
    return "beginWord, endWord, wordList, expected, note, timeLimitMs, memoryLimitMb";
}
