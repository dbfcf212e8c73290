// Finds beginWord, endWord and wordList in an object or a row.
#include <functional>

#include "formats/case_finder.h"

namespace {

using Nodes = std::vector<const JsonNode*>;

// One that is missing is null.
struct ArgumentNodes {
    const JsonNode* begin;
    const JsonNode* end;
    const JsonNode* list;
};

bool isWord(const JsonNode* value) {
    return value != nullptr && value->isString() && !value->text.empty() &&
           trimLeft(toLower(value->text), allLetters).empty();
}

bool isListOfText(const JsonNode* value) {
    return value->isArray() && (value->items.empty() || value->items[0].isString());
}

bool namesWords(const std::string& key) {
    return key == "list" || (containsAny(key, {"word", "dict"}) && !contains(key, "keyword"));
}

bool namesOtherList(const JsonNode& member) {
    const std::string key = normalizeKey(member.key);
    return startsWith(key, "expected") || startsWith(key, "tag") || key == "blacklist";
}

// As in "hot cot" and "hot, cot", but not in "dictionary": "english".
bool spellsWords(std::string text, size_t length) {
    const auto parts = [](char c) { return !isNameCharacter(c) || isDigit(c); };
    std::replace_if(text.begin(), text.end(), parts, ' ');
    const Words words = splitWords(text);
    const auto fits = [&](const std::string& word) { return word.size() == length; };
    return !words.empty() && countIf(words, fits) == words.size();
}

// These two give the one member that could be the argument, or else null.

const JsonNode* guessWord(const JsonNode& object, Argument argument) {
    Nodes fitting;
    for (const JsonNode& member : object.items) {
        const bool fits = member.isString() && argumentNamed(normalizeKey(member.key)) == argument;
        if (fits) fitting.push_back(&member);
    }
    if (fitting.size() > 1) fitting = filter(fitting, isWord);  // not "source": "LeetCode 127"
    return fitting.size() == 1 ? fitting[0] : nullptr;
}

// A key such as "words" comes ahead of one such as "tags", even if its words are not in a list.
const JsonNode* guessList(const JsonNode& object, size_t wordLength) {
    Nodes lists;
    Nodes named;
    for (const JsonNode& member : object.items) {
        const std::string key = normalizeKey(member.key);
        if (isListOfText(&member)) lists.push_back(&member);
        if (!namesWords(key) || namesOtherList(member)) continue;
        const bool isText = member.isString() && argumentNamed(key) == Argument::Unnamed;
        if (isListOfText(&member) || (isText && spellsWords(member.text, wordLength))) {
            named.push_back(&member);
        }
    }
    if (named.size() > 1) named = filter(named, isListOfText);
    if (named.size() == 1) return named[0];
    return lists.size() == 1 && !namesOtherList(*lists[0]) ? lists[0] : nullptr;
}

ArgumentNodes findArguments(const JsonNode& object) {
    const JsonNode* begin = findKey(object, "beginWord");
    const JsonNode* end = findKey(object, "endWord");
    const JsonNode* list = findKey(object, "wordList");
    if (begin == nullptr) begin = guessWord(object, Argument::BeginWord);
    if (end == nullptr) end = guessWord(object, Argument::EndWord);
    if (list == nullptr) list = guessList(object, begin == nullptr ? 0 : begin->text.size());
    return {begin, end, list};
}

Candidate parseArguments(const JsonNode& holder, const JsonNode& begin, const JsonNode& end,
                         const JsonNode& list) {
    constexpr const char* aWord = "a word in quotes";
    constexpr const char* aList = R"(a list of words in quotes, such as ["hot", "dot"])";
    const bool hasOtherName = !contains({"", "wordlist"}, normalizeKey(list.key));
    const std::string listName = hasOtherName ? quote(list.key) : "wordList";
    Candidate found{{{{begin.text, end.text, {}}}, holder.line}};
    if (!begin.isString()) found.refuseValue(begin, "beginWord", aWord);
    if (!end.isString()) found.refuseValue(end, "endWord", aWord);
    if (!list.isArray()) found.refuseValue(list, listName, aList);
    for (const JsonNode& word : list.items) {
        if (!word.isString()) found.refuseValue(word, listName, aList);
        found.puzzle.wordList.push_back(word.text);
    }
    found.checkRules();
    return found;
}

}  // namespace

// Not an array of cases with a comment among them.
bool isRow(const JsonNode& node) {
    const auto isCase = [](const JsonNode& item) { return isRow(item) || namesArgument(item); };
    return node.isArray() && countIf(node.items, std::mem_fn(&JsonNode::isString)) > 0 &&
           countIf(node.items, std::mem_fn(&JsonNode::isArray)) > 0 &&
           countIf(node.items, isCase) == 0;
}

Candidate parseRow(const JsonNode& row) {
    constexpr size_t arguments = 3;
    const std::vector<JsonNode>& items = row.items;
    if (items.size() != arguments && items.size() != arguments + 1) {
        return faultAt(row, "a row must hold beginWord, endWord, wordList and perhaps the answer");
    }
    Candidate found = parseArguments(row, items[0], items[1], items[2]);
    if (items.size() > arguments) takeAnswerOfRow(found, items.back());
    return found;
}

// Not {"beginWord": "string", "endWord": "string", "wordList": "string[]"}, which lists types.
bool namesArgument(const JsonNode& object) {
    const JsonNode* const begin = findKey(object, "beginWord");
    const JsonNode* const end = findKey(object, "endWord");
    const JsonNode* const list = findKey(object, "wordList");
    if (begin == nullptr || end == nullptr || list == nullptr) {
        return begin != nullptr || end != nullptr || list != nullptr;
    }
    return !(begin->isString() && list->isString() && begin->text == end->text);
}

// Not {"source": "leetcode", "target": "beginners", "topics": ["bfs"]}.
bool looksLikeCase(const JsonNode& object) {
    const auto [begin, end, list] = findArguments(object);
    if (list == nullptr || !list->isArray()) return false;
    const Nodes ends =
        filter(Nodes{begin, end}, [](const JsonNode* found) { return found != nullptr; });
    if (ends.size() < 2 && !namesWords(normalizeKey(list->key))) return false;
    const auto fitsList = [items = &list->items](const JsonNode* word) {
        const auto fits = [&](const JsonNode& item) {
            return item.text.size() == word->text.size();
        };
        return items->empty() ? isWord(word) : countIf(*items, fits) > 0;
    };
    return countIf(ends, fitsList) > 0;
}

bool hasValuesOfCase(const JsonNode& object) {
    const auto [begin, end, list] = findArguments(object);
    const bool hasEnds = isWord(begin) && isWord(end) && begin->text != end->text &&
                         begin->text.size() == end->text.size();
    std::map<size_t, size_t> wordsByLength;
    for (const JsonNode& member : object.items) {
        if (isWord(&member)) ++wordsByLength[member.text.size()];
    }
    const auto fitsTwoWords = [&](const JsonNode& member) {
        if (!member.isArray() || member.items.empty() || namesOtherList(member)) return false;
        const size_t length = member.items[0].text.size();
        const auto fits = [&](const JsonNode& word) {
            return isWord(&word) && word.text.size() == length;
        };
        return wordsByLength[length] >= 2 && countIf(member.items, fits) == member.items.size();
    };
    return hasEnds || countIf(object.items, fitsTwoWords) > 0;
}

bool hasUnquotedWords(const JsonNode& object) {
    const auto spellsCase = [](const JsonNode& member) {
        const Words words = splitWords(member.text);
        return words.size() > 2 && spellsWords(member.text, words[0].size());
    };
    return countIf(object.items, spellsCase) > 0;
}

Candidate takeArguments(Members& members) {
    const JsonNode& object = members.object;
    const auto [begin, end, list] = findArguments(object);
    for (const JsonNode* argument : {begin, end, list}) members.unused.erase(argument);
    if (begin != nullptr && end != nullptr && list != nullptr) {
        return parseArguments(object, *begin, *end, *list);
    }
    Lines keys;
    for (const JsonNode& member : object.items) keys.push_back(quote(member.key));
    const std::string missing = begin == nullptr ? "beginWord"
                                : end == nullptr ? "endWord"
                                                 : "wordList";
    return faultAt(object, missing + " is missing; " + whichKeysToUse + ", and this has " +
                               joinFirstFew(keys));
}
