// Cases are built straight from the parser's events. A JSON tree would hide duplicate keys and line
// numbers, and would take its memory before any limit could be checked.
#include "cases/json_reader.h"

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/refusal.h"
#include "support/text.h"

namespace {

using Json = nlohmann::json;

constexpr int maxNesting = 16;
constexpr size_t maxWarnings = 10;

enum class Field { BeginWord, EndWord, WordList, Expected, Note, TimeLimit, MemoryLimit, Unknown };

struct FieldRule {
    Field field;
    std::string_view key;
    std::string_view wants;
    bool required;
};

constexpr std::array<FieldRule, 7> fieldRules{{
    {Field::BeginWord, "beginWord", "a word in quotes", true},
    {Field::EndWord, "endWord", "a word in quotes", true},
    {Field::WordList, "wordList", R"(a list of words in quotes, such as ["hot", "dot"])", true},
    {Field::Expected, "expected", "a whole number from 0 to 2147483647", false},
    {Field::Note, "note", "text in quotes", false},
    {Field::TimeLimit, "timeLimitMs", "a positive whole number, at most 2147483647", false},
    {Field::MemoryLimit, "memoryLimitMb", "a positive whole number, at most 2147483647", false},
}};
constexpr FieldRule unknownField{Field::Unknown, "", "", false};

// beginWord, BeginWord and begin_word are one key.
std::string plainKey(std::string_view key) {
    std::string plain = lowercase(key);
    const auto separates = [](char c) { return c == '_' || c == '-' || c == ' '; };
    plain.erase(std::remove_if(plain.begin(), plain.end(), separates), plain.end());
    return plain;
}

const FieldRule& ruleFor(std::string_view key) {
    const std::string plain = plainKey(key);
    for (const FieldRule& rule : fieldRules) {
        if (plainKey(rule.key) == plain) return rule;
    }
    return unknownField;
}

class CaseBuilder final : public nlohmann::json_sax<Json> {
public:
    CaseBuilder(const std::string& text, const std::string& name)
        : text_(text), name_(name), stream_(text) {}

    Reading read() {
        try {
            Json::sax_parse(stream_, this, Json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
            if (reading_.cases.empty()) throw Refusal("the array is empty; put a case in it");
        } catch (const Refusal& refusal) {
            throw Refusal(place() + refusal.what());
        }
        return std::move(reading_);
    }

    bool null() override { return (atField() && !rule_->required) || otherValue("null"); }
    bool boolean(bool value) override { return otherValue(value ? "true" : "false"); }
    bool binary(binary_t& /*bytes*/) override { return otherValue("binary data"); }
    bool number_integer(number_integer_t value) override { return number(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& digits) override {
        return number(digits);
    }

    bool string(string_t& text) override {
        if (inWordList()) {
            appendWithinLimit(case_.puzzle.wordList, text);
        } else if (atField(Field::BeginWord)) {
            case_.puzzle.beginWord = text;
        } else if (atField(Field::EndWord)) {
            case_.puzzle.endWord = text;
        } else if (atField(Field::Note)) {
            case_.note = text;
        } else {
            return takeNumber(text) || otherValue(inQuotes(text));
        }
        return true;
    }

    bool start_array(size_t /*size*/) override {
        if (depth_ == 0) {
            caseDepth_ = 2;
        } else if (!atField(Field::WordList)) {
            misplacedContainer("a list");
        }
        return descend();
    }

    bool end_array() override { return ascend(); }

    bool start_object(size_t /*size*/) override {
        if (depth_ + 1 == caseDepth_) {
            case_ = {};
            given_.clear();
            caseOffset_ = offset();
        } else {
            misplacedContainer("an object");
        }
        return descend();
    }

    bool end_object() override {
        if (depth_ == caseDepth_ && !misplaced_) finishCase();
        return ascend();
    }

    bool key(string_t& key) override {
        if (!atField()) return true;
        rule_ = &ruleFor(key);
        const auto [first, isNew] = given_.emplace(plainKey(key), offset());
        if (!isNew) {
            throw Refusal("duplicate key " + inQuotes(key) + ", first given on " +
                          lineAt(text_, first->second) + "; keep one of them");
        }
        if (rule_->field == Field::Unknown && reading_.warnings.size() < maxWarnings) {
            std::vector<std::string> keys;
            keys.reserve(fieldRules.size());
            for (const FieldRule& rule : fieldRules) keys.emplace_back(rule.key);
            reading_.warnings.push_back(place() + "unknown key " + inQuotes(key) +
                                        " is ignored; the keys are " + joined(keys, ", "));
        }
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        std::string_view reason = error.what();
        for (const std::string_view libraryPrefix : {"] ", " - "}) {
            const size_t at = reason.substr(0, reason.find('\'')).find(libraryPrefix);
            if (at != std::string_view::npos) reason.remove_prefix(at + libraryPrefix.size());
        }
        throw Refusal("broken JSON: " + shortened(reason, 160) +
                      ". Look for a missing bracket, a missing or trailing comma, a quote other "
                      "than \", or a no-break space");
    }

private:
    // Of the last byte that the parser has read.
    size_t offset() {
        const std::streamoff next = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return static_cast<size_t>(std::max<std::streamoff>(next - 1, 0));
    }

    // The parser reads one byte past a number, and that byte may be the end of the line.
    std::string place() {
        const size_t at = text_.find_last_not_of(" \t\r\n", blamed_.value_or(offset()));
        return name_ + ", " + lineAt(text_, at) + ": ";
    }

    bool atField() const { return depth_ == caseDepth_ && !misplaced_; }
    bool atField(Field field) const { return atField() && rule_->field == field; }
    bool inWordList() const {
        return depth_ == caseDepth_ + 1 && rule_->field == Field::WordList && !misplaced_;
    }

    bool number(const std::string& digits) {
        return takeNumber(digits) || otherValue(shortened(digits, 40));
    }

    bool takeNumber(const std::string& text) {
        const std::optional<int> value = wholeNumber(text);
        if (!value || *value < (atField(Field::Expected) ? 0 : 1)) return false;
        if (atField(Field::Expected)) {
            case_.expected = value;
        } else if (atField(Field::TimeLimit)) {
            case_.timeLimitMs = value;
        } else if (atField(Field::MemoryLimit)) {
            case_.memoryLimitMb = value;
        } else {
            return false;
        }
        return true;
    }

    // Why a value that no field takes cannot stand here; nothing under an unknown key.
    std::optional<std::string> objectionTo(const std::string& value) const {
        if (misplaced_) return misplaced_;
        if (depth_ < caseDepth_) {
            return "a case must be an object with beginWord, endWord and wordList, not " + value +
                   "; for text copied from LeetCode, use make add";
        }
        if (rule_->field == Field::Unknown) return std::nullopt;
        return std::string(rule_->key) + " must be " + std::string(rule_->wants) + "; found " +
               value;
    }

    bool otherValue(const std::string& value) const {
        if (const auto objection = objectionTo(value)) throw Refusal(*objection);
        return true;
    }

    // The refusal waits for the next value or closing bracket, so that the nesting limit is named
    // where that is the real fault.
    void misplacedContainer(const std::string& kind) { misplaced_ = objectionTo(kind); }

    bool descend() {
        if (++depth_ > maxNesting) {
            throw Refusal("nesting is over the limit of " + counted(maxNesting, "level"));
        }
        return true;
    }

    bool ascend() {
        if (misplaced_) throw Refusal(*misplaced_);
        --depth_;
        return true;
    }

    void finishCase() {
        for (const FieldRule& rule : fieldRules) {
            if (rule.required && given_.count(plainKey(rule.key)) == 0) {
                refuseCase(std::string(rule.key) + " is missing; add it as " +
                           std::string(rule.wants));
            }
        }
        if (const auto rule = brokenRule(case_.puzzle)) refuseCase(*rule);
        case_.name = caseDepth_ == 1 ? name_ : name_ + "#" + caseNumber();
        reading_.cases.push_back(std::move(case_));
    }

    [[noreturn]] void refuseCase(const std::string& reason) {
        blamed_ = caseOffset_;
        throw Refusal(caseDepth_ == 1 ? reason : "in case " + caseNumber() + ", " + reason);
    }

    std::string caseNumber() const { return std::to_string(reading_.cases.size() + 1); }

    const std::string& text_;
    const std::string& name_;
    std::istringstream stream_;
    Reading reading_;

    int depth_ = 0;
    int caseDepth_ = 1;  // 2 when the file is an array
    Case case_;
    size_t caseOffset_ = 0;
    std::map<std::string, size_t> given_;  // where each key of this case stands
    const FieldRule* rule_ = &unknownField;
    std::optional<std::string> misplaced_;
    std::optional<size_t> blamed_;  // where a refusal points, if not at the parser's position
};

}  // namespace

Reading readJsonCases(const std::string& text, const std::string& name) {
    if (trimmed(text).empty()) throw Refusal(name + ": is empty; write a case in it or delete it");
    return CaseBuilder(text, name).read();
}
