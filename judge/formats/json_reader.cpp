// The tree holds one case at a time. The parser's callback refuses what is too long or given
// twice before it takes any memory, and notes where each key stands.
#include <algorithm>
#include <array>
#include <map>

#include "formats/formats.h"
#include "formats/json.h"
#include "support/text.h"

namespace {

constexpr size_t maxWarnings = 10;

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
    const std::string plain = plainKey(key);
    for (const Field& field : caseFields) {
        if (lowercase(field.key) == plain) return &field;
    }
    return nullptr;
}

std::string describeValue(const Json& value) {
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    return value.is_string() ? inQuotes(value.get<std::string>()) : value.dump();
}

class CaseReader {
public:
    CaseReader(const std::string& text, const std::string& name)
        : name_(name), source_(text, name) {}

    CaseSet read() {
        source_.parse(
            [this](int depth, JsonEvent event, Json& value) { return keeps(depth, event, value); });
        if (set_.cases.empty()) refuse(source_.offset(), "the array is empty; put a case in it");
        return std::move(set_);
    }

private:
    // Whether the tree is to keep what the parser has just read.
    bool keeps(int depth, JsonEvent event, Json& value) {
        const bool opens = event == JsonEvent::object_start || event == JsonEvent::array_start;
        if (depth == 0 && event == JsonEvent::array_start) caseDepth_ = 1;
        if (depth < caseDepth_) return true;
        if (depth == caseDepth_) {
            if (opens) {
                caseOffset_ = source_.offset();
                keyOffsets_.clear();
                startField("wordList");
            } else {
                takeCase(value);
            }
            return opens;
        }
        if (event == JsonEvent::key) {
            return depth == caseDepth_ + 1 && takeKey(value.get<std::string>());
        }
        if (depth > caseDepth_ + 1 && field_ != nullptr && ++valuesInField_ > maxWords) {
            refuse(source_.offset(),
                   std::string(field_->key) + " is over the limit of " + counted(maxWords, "word"));
        }
        return true;
    }

    void startField(std::string_view key) {
        field_ = fieldFor(key);
        valuesInField_ = 0;
    }

    bool takeKey(const std::string& key) {
        const auto [first, isNew] = keyOffsets_.emplace(plainKey(key), source_.offset());
        if (!isNew) {
            refuse(source_.offset(), "duplicate key " + inQuotes(key) + ", first given on " +
                                         source_.line(first->second) + "; keep one of them");
        }
        startField(key);
        if (field_ == nullptr && set_.warnings.size() < maxWarnings) {
            std::string keys;
            for (const Field& field : caseFields) keys += ", " + std::string(field.key);
            set_.warnings.push_back(source_.place(source_.offset()) + "unknown key " +
                                    inQuotes(key) + " is ignored; the keys are" + keys.substr(1));
        }
        return field_ != nullptr;
    }

    void takeCase(const Json& object) {
        if (!object.is_object()) {
            refuseShape(source_.offset(),
                        "a case must be an object with beginWord, endWord and wordList, not " +
                            describeValue(object));
        }
        Case entry;
        for (auto member = object.begin(); member != object.end(); ++member) {
            field_ = fieldFor(member.key());
            takeField(*member, entry);
        }
        const std::string number = std::to_string(set_.cases.size() + 1);
        const std::string which = caseDepth_ == 0 ? "" : "in case " + number + ", ";
        for (const std::string key : {"beginWord", "endWord", "wordList"}) {
            if (keyOffsets_.count(lowercase(key)) != 0) continue;
            refuseShape(caseOffset_, which + key + " is missing; add it as " +
                                         std::string(fieldFor(key)->wants));
        }
        if (const auto rule = brokenRule(entry.puzzle)) refuse(caseOffset_, which + *rule);
        entry.name = caseDepth_ == 0 ? name_ : name_ + "#" + number;
        set_.cases.push_back(std::move(entry));
    }

    void takeField(const Json& value, Case& entry) const {
        const std::string_view key = field_->key;
        if (key == "beginWord") entry.puzzle.beginWord = textOf(value);
        if (key == "endWord") entry.puzzle.endWord = textOf(value);
        if (key == "wordList") entry.puzzle.wordList = wordsOf(value);
        if (value.is_null()) return;
        if (key == "note") entry.note = textOf(value);
        if (key == "expected") entry.expected = numberOf(value, 0);
        if (key == "timeLimitMs") entry.ownLimits.timeMs = numberOf(value, 1);
        if (key == "memoryLimitMb") entry.ownLimits.memoryMb = numberOf(value, 1);
    }

    const std::string& textOf(const Json& value) const {
        if (!value.is_string()) refuseValue(value);
        return value.get_ref<const std::string&>();
    }

    Words wordsOf(const Json& value) const {
        if (!value.is_array()) refuseValue(value);
        Words words;
        words.reserve(value.size());
        for (const Json& word : value) words.push_back(textOf(word));
        return words;
    }

    int numberOf(const Json& value, int lowest) const {
        const auto number = wholeNumber(value.is_number() ? value.dump() : textOf(value));
        if (!number || *number < lowest) refuseValue(value);
        return *number;
    }

    [[noreturn]] void refuseValue(const Json& value) const {
        refuse(keyOffsets_.at(lowercase(field_->key)), std::string(field_->key) + " must be " +
                                                           std::string(field_->wants) + "; found " +
                                                           describeValue(value));
    }

    [[noreturn]] void refuse(size_t offset, const std::string& reason) const {
        throw Refusal(source_.place(offset) + reason);
    }

    [[noreturn]] void refuseShape(size_t offset, const std::string& reason) const {
        throw OtherShape(source_.place(offset) + reason + "; " + otherShapeAdvice);
    }

    const std::string& name_;
    JsonSource source_;
    CaseSet set_;

    int caseDepth_ = 0;  // 1 when the file is an array
    size_t caseOffset_ = 0;
    std::map<std::string, size_t> keyOffsets_;
    const Field* field_ = nullptr;  // none under an unknown key
    size_t valuesInField_ = 0;
};

}  // namespace

CaseSet readJsonCases(const std::string& text, const std::string& name) {
    if (trimmed(text).empty()) throw Refusal(name + ": is empty; write a case in it or delete it");
    return CaseReader(text, name).read();
}
