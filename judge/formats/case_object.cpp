#include <array>

#include "formats/json.h"

namespace {

struct Field {
    std::string_view key;
    std::string_view wants;
};

constexpr std::array<Field, 7> caseFields{{
    {"beginWord", "a word in quotes"},
    {"endWord", "a word in quotes"},
    {"wordList", R"(a list of words in quotes, such as ["hot", "dot"])"},
    {"expected", "a whole number from 0 to 2147483647"},
    {"note", "text in quotes"},
    {"timeLimitMs", "a positive whole number, at most 2147483647"},
    {"memoryLimitMb", "a positive whole number, at most 2147483647"},
}};

const Field* fieldFor(std::string_view key) {
    const std::string plain = normalizeKey(key);
    for (const Field& field : caseFields) {
        if (toLower(field.key) == plain) return &field;
    }
    return nullptr;
}

std::string describeValue(const Json& value) {
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    return value.is_string() ? quote(value.get<std::string>()) : value.dump();
}

std::string describeMissingKey(const std::string& key, const Lines& unknownKeys) {
    const std::string wanted = std::string(fieldFor(key)->wants);
    if (unknownKeys.empty()) return key + " is missing; add it as " + wanted;
    Lines quoted;
    for (const std::string& unknown : unknownKeys) quoted.push_back(quote(unknown));
    return key + " is missing, and the case has the unknown " +
           (quoted.size() == 1 ? "key " : "keys ") + join(quoted, ", ") + ". Check the spelling; " +
           otherShapeAdvice;
}

// Reads the value of one field.
struct FieldReader {
    const Field& field;

    [[noreturn]] void refuse(const Json& value) const {
        throw BadCase(std::string(field.key) + " must be " + std::string(field.wants) + "; found " +
                          describeValue(value),
                      toLower(field.key));
    }

    const std::string& textOf(const Json& value) const {
        if (!value.is_string()) refuse(value);
        return value.get_ref<const std::string&>();
    }

    Words wordsOf(const Json& value) const {
        if (!value.is_array()) refuse(value);
        Words words;
        words.reserve(value.size());
        for (const Json& word : value) words.push_back(textOf(word));
        return words;
    }

    int numberOf(const Json& value, int lowest) const {
        const auto number = parseInteger(value.is_number() ? value.dump() : textOf(value));
        if (!number || *number < lowest) refuse(value);
        return *number;
    }

    void readInto(Case& entry, const Json& value) const {
        const std::string_view key = field.key;
        if (key == "beginWord") entry.puzzle.beginWord = textOf(value);
        if (key == "endWord") entry.puzzle.endWord = textOf(value);
        if (key == "wordList") entry.puzzle.wordList = wordsOf(value);
        if (value.is_null()) return;
        if (key == "note") entry.note = textOf(value);
        if (key == "expected") entry.expected = numberOf(value, 0);
        if (key == "timeLimitMs") entry.ownLimits.timeMs = numberOf(value, 1);
        if (key == "memoryLimitMb") entry.ownLimits.memoryMb = numberOf(value, 1);
    }
};

}  // namespace

bool isCaseKey(std::string_view key) { return fieldFor(key) != nullptr; }

std::string listOfCaseKeys() {
    Lines keys;
    for (const Field& field : caseFields) keys.emplace_back(field.key);
    return join(keys, ", ");
}

std::optional<std::string> missingKey(const Json& object) {
    for (std::string key : {"beginWord", "endWord", "wordList"}) {
        const auto isIt = [&](const auto& item) {
            return normalizeKey(item.key()) == toLower(key);
        };
        auto items = object.items();  // before version 3.11, a const one has no begin()
        if (std::none_of(items.begin(), items.end(), isIt)) return key;
    }
    return std::nullopt;
}

Case parseCase(const Json& object, const Lines& unknownKeys) {
    if (!object.is_object()) {
        throw BadCase("a case must be an object with beginWord, endWord and wordList, not " +
                          describeValue(object) + "; " + otherShapeAdvice,
                      "");
    }
    Case entry;
    entry.unknownKeys = unknownKeys;
    for (const auto& item : object.items()) {
        const Field* const field = fieldFor(item.key());
        if (field != nullptr) FieldReader{*field}.readInto(entry, item.value());
    }
    if (const auto missing = missingKey(object)) {
        throw BadCase(describeMissingKey(*missing, unknownKeys), "");
    }
    if (const auto rule = findBrokenRule(entry.puzzle)) throw BadCase(*rule, "");
    return entry;
}
