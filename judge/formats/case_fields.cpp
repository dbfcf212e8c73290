#include "formats/case_fields.h"

#include <functional>

namespace {

constexpr const char* aWord = "a word in quotes";
constexpr const char* aList = R"(a list of words in quotes, such as ["hot", "dot"])";
constexpr const char* anAnswer = "a whole number from 0 to 2147483647";

[[noreturn]] void refuseValue(const JsonNode& value, const std::string& name,
                              const std::string& wanted) {
    std::string found = value.isString() ? quote(value.text) : value.text;
    if (value.isArray() || value.isObject()) found = value.isArray() ? "a list" : "an object";
    throw JsonFault{value.offset, name + " must be " + wanted + "; found " + found};
}

const JsonNode* findKey(const JsonNode& object, const std::string& key) {
    for (const JsonNode& member : object.items) {
        if (normalizeKey(member.key) == toLower(key)) return &member;
    }
    return nullptr;
}

FoundCase parseArguments(const JsonNode& holder, const JsonNode& beginWord, const JsonNode& endWord,
                         const JsonNode& wordList) {
    if (!beginWord.isString()) refuseValue(beginWord, "beginWord", aWord);
    if (!endWord.isString()) refuseValue(endWord, "endWord", aWord);
    const bool hasOtherName = !contains({"", "wordlist"}, normalizeKey(wordList.key));
    const std::string listName = hasOtherName ? quote(wordList.key) : "wordList";
    if (!wordList.isArray()) refuseValue(wordList, listName, aList);
    Puzzle puzzle{beginWord.text, endWord.text, {}};
    for (const JsonNode& word : wordList.items) {
        if (!word.isString()) refuseValue(word, listName, aList);
        puzzle.wordList.push_back(word.text);
    }
    return {{std::move(puzzle)}, holder.offset};
}

bool isWord(const JsonNode* value) {
    return value->isString() && trimLeft(value->text, allLetters).empty();
}

bool isListOfText(const JsonNode* value) {
    return value->isArray() && (value->items.empty() || value->items[0].isString());
}

// As in "hot cot" and "hot, cot", but not in "dictionary": "english".
bool spellsWords(std::string text, size_t length) {
    std::replace_if(text.begin(), text.end(), std::not_fn(isNameCharacter), ' ');
    const Words words = splitWords(text);
    const auto fits = [&](const std::string& word) { return word.size() == length; };
    return !words.empty() && countIf(words, fits) == words.size();
}

// These two give the one member that could be the argument, or else null.

const JsonNode* guessWord(const JsonNode& object, Argument argument) {
    std::vector<const JsonNode*> fitting;
    for (const JsonNode& member : object.items) {
        const bool fits = member.isString() && argumentNamed(normalizeKey(member.key)) == argument;
        if (fits) fitting.push_back(&member);
    }
    if (fitting.size() > 1) fitting = filter(fitting, isWord);  // not "source": "LeetCode 127"
    return fitting.size() == 1 ? fitting[0] : nullptr;
}

// A key such as "words" comes ahead of one such as "tags", even if its words are not in a list.
const JsonNode* guessList(const JsonNode& object, size_t wordLength) {
    std::vector<const JsonNode*> lists;
    std::vector<const JsonNode*> named;
    for (const JsonNode& member : object.items) {
        const std::string key = normalizeKey(member.key);
        if (isListOfText(&member)) lists.push_back(&member);
        if (!containsAny(key, {"word", "dict", "list"}) || contains(key, "keyword")) continue;
        const bool isText = member.isString() && argumentNamed(key) == Argument::Unnamed;
        if (isListOfText(&member) || (isText && spellsWords(member.text, wordLength))) {
            named.push_back(&member);
        }
    }
    if (named.size() > 1) named = filter(named, isListOfText);
    if (named.size() == 1) return named[0];
    return lists.size() == 1 ? lists[0] : nullptr;
}

// One that is missing is null.
std::vector<const JsonNode*> findArguments(const JsonNode& object) {
    const JsonNode* begin = findKey(object, "beginWord");
    const JsonNode* end = findKey(object, "endWord");
    const JsonNode* list = findKey(object, "wordList");
    if (begin == nullptr) begin = guessWord(object, Argument::BeginWord);
    if (end == nullptr) end = guessWord(object, Argument::EndWord);
    if (list == nullptr) list = guessList(object, begin == nullptr ? 0 : begin->text.size());
    return {begin, end, list};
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

// A quoted case may be only an example, so the others have the first claim to the answers.
std::vector<FoundCase*> casesToAnswer(FoundCases& cases, size_t answerCount) {
    std::vector<FoundCase*> chosen;
    for (FoundCase& found : cases) {
        if (!found.isQuoted || answerCount == cases.size()) chosen.push_back(&found);
    }
    return chosen;
}

// Returns why the case does not take it, or nothing.
std::string takeAnswer(FoundCase& found, int answer, const std::string& key) {
    const bool isGuess = found.isQuoted && key != "want" && !startsWith(key, "expected");
    if (isGuess && answer != oracleAnswer(found.puzzle)) return "it is not the oracle's answer";
    if (!found.expected) found.expected = answer;
    return found.expected == answer ? "" : "the case has another answer";
}

// A key such as "output" may also hold a ladder, or describe the answer. Then it is not used.
void takeAnswers(Members& members, FoundCases& cases, bool isCase) {
    bool isFirst = true;
    for (const std::string key : answerKeys) {
        const JsonNode* const value = members.find(key);
        if (value == nullptr || value->isBlank()) continue;
        const std::vector<int> answers = parseAnswers(*value);
        const std::vector<FoundCase*> chosen = casesToAnswer(cases, answers.size());
        const std::string mismatch =
            " has " + pluralize(answers.size(), "answer") + ", but stands beside " +
            pluralize(chosen.empty() ? cases.size() : chosen.size(), "case") + " that can be read";
        if (!answers.empty() && answers.size() == chosen.size()) {
            members.unused.erase(value);
            for (size_t i = 0; i < chosen.size(); ++i) {
                const std::string reason = takeAnswer(*chosen[i], answers[i], key);
                if (!reason.empty()) members.unused[value] = reason;
            }
        } else if (isFirst && !answers.empty() && (cases.empty() || chosen.size() > 1)) {
            throw JsonFault{value->offset, quote(value->key) + mismatch};
        } else if (isCase && key == "expected") {
            refuseValue(*value, key, anAnswer);
        } else if (!answers.empty()) {
            members.unused[value] = "it" + mismatch;
        }
        isFirst = false;
    }
}

std::optional<int> takeLimit(Members& members, const std::string& key) {
    const JsonNode* const value = members.find(key);
    if (value == nullptr) return std::nullopt;
    members.unused.erase(value);
    const std::optional<int> limit = parseInteger(value->text);
    if (limit < 1) refuseValue(*value, key, "a positive whole number, at most 2147483647");
    return limit;
}

}  // namespace

Members::Members(const JsonNode& of) : object(of) {
    for (const JsonNode& member : object.items) unused.emplace(&member, "");
}

const JsonNode* Members::find(const std::string& key) const {
    const JsonNode* const member = findKey(object, key);
    return member == nullptr || member->type == JsonNode::Type::Null ? nullptr : member;
}

bool isRow(const JsonNode& node) {
    return node.isArray() && countIf(node.items, std::mem_fn(&JsonNode::isString)) > 0 &&
           countIf(node.items, std::mem_fn(&JsonNode::isArray)) > 0;
}

FoundCase parseRow(const JsonNode& row) {
    const std::vector<JsonNode>& items = row.items;
    constexpr size_t arguments = std::size(argumentKeys);
    if (items.size() != arguments && items.size() != arguments + 1) {
        throw JsonFault{row.offset,
                        "a row must hold beginWord, endWord, wordList and perhaps the answer"};
    }
    FoundCase found = parseArguments(row, items[0], items[1], items[2]);
    if (items.size() == arguments) return found;
    if (parseAnswers(items.back()).size() != 1) refuseValue(items.back(), "the answer", anAnswer);
    found.expected = parseAnswers(items.back())[0];
    return found;
}

// Not {"beginWord": "string", "endWord": "string", "wordList": "string[]"}, which lists types.
bool namesArgument(const JsonNode& node) {
    const JsonNode* const begin = findKey(node, "beginWord");
    const JsonNode* const end = findKey(node, "endWord");
    const JsonNode* const list = findKey(node, "wordList");
    if (begin == nullptr || end == nullptr || list == nullptr) {
        return begin != nullptr || end != nullptr || list != nullptr;
    }
    return !(begin->isString() && list->isString() && begin->text == end->text);
}

bool hasSeveralLists(const JsonNode& object) {
    return countIf(object.items, [](const JsonNode& member) { return isListOfText(&member); }) > 1;
}

size_t countArguments(const JsonNode& object) {
    return countIf(findArguments(object), [](const JsonNode* found) { return found != nullptr; });
}

// Not {"source": "leetcode", "target": "beginners", "tags": ["bfs"]}.
bool looksLikeCase(const JsonNode& object) {
    const std::vector<const JsonNode*> found = findArguments(object);
    if (contains<const JsonNode*>(found, nullptr) || !found[2]->isArray()) return false;
    const auto fits = [&](const JsonNode& word) {
        return contains({found[0]->text.size(), found[1]->text.size()}, word.text.size());
    };
    return found[2]->items.empty() ? isWord(found[0]) : countIf(found[2]->items, fits) > 0;
}

bool looksLikePartOfCase(const JsonNode& object) {
    std::vector<size_t> lengths;
    for (const JsonNode* found : findArguments(object)) {
        if (found == nullptr) continue;
        lengths.push_back((found->items.empty() ? *found : found->items[0]).text.size());
    }
    return std::adjacent_find(lengths.begin(), lengths.end()) != lengths.end();
}

FoundCase takeArguments(Members& members) {
    const std::vector<const JsonNode*> found = findArguments(members.object);
    for (size_t i = 0; i < found.size(); ++i) {
        if (members.unused.erase(found[i]) != 0) continue;
        Lines keys;
        for (const JsonNode& member : members.object.items) keys.push_back(quote(member.key));
        throw JsonFault{
            members.object.offset,
            std::string(argumentKeys[i]) + " is missing; the keys here are " + joinFirstFew(keys)};
    }
    return parseArguments(members.object, *found[0], *found[1], *found[2]);
}

bool hasAnswer(const Members& members) {
    return countIf(answerKeys, [&](const char* key) { return members.find(key) != nullptr; }) > 0;
}

void takeNote(Members& members, Case& entry, bool isBesideCase) {
    for (const std::string key : {"note", "name", "title", "description"}) {
        const JsonNode* const note = members.find(key);
        if (note == nullptr || !note->isString() || !trim(entry.note).empty()) continue;
        if (key != "note" && !isBesideCase) continue;  // it may be the problem's title
        if (members.unused.erase(note) != 0) entry.note = note->text;  // not the case's own text
    }
}

void takeDetails(Members& members, FoundCases& cases, bool isCase) {
    takeAnswers(members, cases, isCase);
    if (cases.empty()) return;
    const LimitOverrides limits{takeLimit(members, "timeLimitMs"),
                                takeLimit(members, "memoryLimitMb")};
    for (FoundCase& found : cases) {
        if (!found.ownLimits.timeMs) found.ownLimits.timeMs = limits.timeMs;
        if (!found.ownLimits.memoryMb) found.ownLimits.memoryMb = limits.memoryMb;
    }
}
