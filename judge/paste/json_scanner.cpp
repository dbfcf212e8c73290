#include "paste/json_scanner.h"

#include "formats/case_object.h"
#include "paste/labels.h"
#include "paste/text_scanner.h"
#include "support/numbers.h"
#include "support/quoting.h"
#include "support/text.h"

namespace {

bool isText(const Json& value) { return value.is_string(); }

std::optional<Kind> answerNamed(const std::string& key) {
    if (key == "answer" || key == "result") return Kind::Output;
    return headingNamed(key) == Kind::Input ? std::nullopt : headingNamed(key);
}

// A number, or several in a list or a string. Nothing, if the value holds anything else.
Lines numbersIn(const Json& value) {
    Lines numbers;
    for (const Json& item : value.is_array() ? value : Json::array({value})) {
        append(numbers, splitWords(item.is_string() ? item.get<std::string>() : item.dump()));
    }
    const auto isWhole = [](const std::string& text) { return wholeNumber(text).has_value(); };
    return countOf(numbers, isWhole) == numbers.size() ? numbers : Lines();
}

// Each object gives its tokens as it ends, and is then dropped from the tree.
class JsonScanner {
public:
    JsonScanner(const std::string& json, size_t line, Findings& findings)
        : json_(json), findings_(findings), source_(json, findings.name, line), nextLine_(line) {}

    void scan() {
        source_.parse([this](int /*depth*/, JsonEvent event, Json& value) {
            if (event == JsonEvent::object_start) open();
            if (event == JsonEvent::key) takeKey(value.get<std::string>());
            if (event == JsonEvent::object_end) close(value);
            return event != JsonEvent::object_end;
        });
    }

private:
    struct OpenObject {
        size_t line;
        size_t tokensBefore;
        std::set<std::string> keys{};
    };

    void open() {
        nextLine_ += lineEndsIn(json_.substr(counted_, source_.offset() - counted_));
        counted_ = source_.offset();
        objects_.push_back({nextLine_, findings_.tokens.size()});
        add({Kind::Brace});
    }

    void takeKey(const std::string& key) {
        if (objects_.back().keys.insert(plainKey(key)).second) return;
        throw findings_.refusal(objects_.back().line, "duplicate key " + inQuotes(key));
    }

    // An answer belongs to the input beside it, whichever is written first.
    void close(const Json& object) {
        const bool isCase = !missingKey(object);
        if (isCase) addCase(object);
        Json answers;
        for (const auto& item : object.items()) {
            const std::string key = plainKey(item.key());
            if (isCase && isCaseKey(key)) continue;
            if (answerNamed(key) && !numbersIn(item.value()).empty()) {
                answers[key] = item.value();
            } else if (isCase) {
                findings_.unknownKeys.insert(item.key());
            } else if (!opensProse(key) && !opensPrints(key)) {
                const bool isInput = headingNamed(key) == Kind::Input || key == "beginword";
                if (isInput && !item.value().empty()) add({Kind::Input});
                addValue(item.value(), argumentNamed(key));
            }
        }
        for (const auto& answer : answers.items()) {
            add({answerNamed(answer.key()).value_or(Kind::Output)});
            for (const std::string& number : numbersIn(answer.value())) {
                add({Kind::Number, 0, number});
            }
        }
        if (findings_.tokens.size() == objects_.back().tokensBefore + 1) {
            findings_.tokens.pop_back();  // it holds nothing, so it parts no case from its answer
        } else {
            add({Kind::Closer});
        }
        objects_.pop_back();
    }

    void addCase(const Json& object) {
        try {
            Token token{Kind::WholeCase};
            token.wholeCase = std::make_shared<Case>(caseFrom(object));
            add(token);
        } catch (const BadCase& fault) {
            add({Kind::Fault, 0, fault.what()});
        }
    }

    void addValue(const Json& value, Argument name) {
        if (value.is_string()) return addText(value.get<std::string>(), name);
        if (!value.is_array()) return;
        if (countOf(value, isText) < value.size()) return addRow(value);
        const Words words = value.get<Words>();
        const std::string lines = joined(words, "\n");
        if (containsAny(lines, {"[", "\""})) return addText(lines, name);
        const bool followsWord = findings_.tokens.back().kind == Kind::Word;
        const bool looksListed = followsWord || (words.size() > 2 && areOfOneLength(words));
        if (name == Argument::WordList || looksListed) add({Kind::List, 0, "", words, name});
    }

    void addText(const std::string& text, Argument name) {
        if (contains(text, "[")) return scanText(text, objects_.back().line, findings_);
        if (name != Argument::Unnamed) add({Kind::Word, 0, text, {}, name});
    }

    // The arguments in order, perhaps with the answer; or a list of such rows.
    void addRow(const Json& row) {
        const bool holdsArguments = row.size() > 2 && isText(row[0]) && isText(row[1]);
        for (const Json& item : row) {
            if (holdsArguments && item.is_string()) {
                add({Kind::Word, 0, item.get<std::string>()});
            } else if (holdsArguments && item.is_number()) {
                add({Kind::Number, 0, item.dump()});
            } else {
                addValue(item, Argument::Unnamed);
            }
        }
        if (holdsArguments) add({Kind::Closer});
    }

    void add(Token token) {
        token.line = objects_.back().line;
        findings_.add(std::move(token));
    }

    const std::string& json_;
    Findings& findings_;
    JsonSource source_;
    std::vector<OpenObject> objects_;
    size_t nextLine_;
    size_t counted_ = 0;
};

}  // namespace

void scanJson(const std::string& json, size_t line, Findings& findings) {
    const size_t tokensBefore = findings.tokens.size();
    try {
        JsonScanner(json, line, findings).scan();
    } catch (const BrokenJson&) {
        if (containsAny(plainKey(json), {"\"note\"", "limitm"})) throw;  // text would lose them
        findings.tokens.resize(tokensBefore, {Kind::End});

        scanText(replaced(json, "{", "{;"), line, findings);  // no longer objects
    }
}
