// Stage 1, for JSON of any shape.
#include <numeric>

#include "formats/json.h"
#include "paste/stages.h"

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
    const auto isWhole = [](const std::string& text) { return parseInteger(text).has_value(); };
    return countIf(numbers, isWhole) == numbers.size() ? numbers : Lines();
}

// Itself and all that it holds.
size_t valuesIn(const Json& value) {
    size_t count = 1;
    if (!value.is_array()) return count;
    for (const Json& item : value) count += valuesIn(item);
    return count;
}

// The tokens of text that is part of a larger one. `lines` gives the true line for each of its own.
Scan scanPart(const std::string& text, const std::string& name, const std::vector<size_t>& lines) {
    const auto trueLine = [&](size_t line) { return lines[std::min(line, lines.size()) - 1]; };
    try {
        Scan scan = scanText(text, name);
        scan.tokens.back() = {Kind::Closer, scan.tokens.back().line};
        for (Token& token : scan.tokens) token.line = trueLine(token.line);
        return scan;
    } catch (const PasteError& error) {
        throw PasteError{trueLine(error.line), error.reason};
    }
}

// Each object gives its tokens as it ends, and is then dropped from the tree.
class JsonScanner {
public:
    JsonScanner(const std::string& json, const std::string& name, size_t line)
        : json_(json), name_(name), source_(json, name, line), line_(line) {}

    Scan scan() {
        source_.parse([this](int /*depth*/, JsonEvent event, Json& value) {
            line_ += countNewlines(json_.substr(counted_, source_.offset() - counted_));
            counted_ = source_.offset();
            if (event == JsonEvent::object_start) open();
            if (event == JsonEvent::key) takeKey(value.get<std::string>());
            if (event == JsonEvent::array_start || event == JsonEvent::value) {
                objects_.back().lines.push_back(line_);
            }
            if (event == JsonEvent::object_end) close(value);
            return event != JsonEvent::object_end;
        });
        return std::move(scan_);
    }

private:
    // The tree keeps no lines, so they are noted as it is read. A place is an index into them.
    struct OpenObject {
        size_t tokensBefore;
        std::vector<size_t> lines;  // of its brace, and then of each key and value
        std::map<std::string, size_t> placesOfKeys{};
    };

    void open() {
        objects_.push_back({scan_.tokens.size(), {line_}});
        add({Kind::Object}, 0);
    }

    void takeKey(const std::string& key) {
        constexpr size_t mostKeys = 5000;  // the library searches all of them for each new one
        OpenObject& object = objects_.back();
        if (object.placesOfKeys.size() == mostKeys) {
            throw PasteError{line_, "an object is over the limit of " + pluralize(mostKeys, "key")};
        }
        const bool isNew =
            object.placesOfKeys.emplace(normalizeKey(key), object.lines.size()).second;
        if (!isNew) throw PasteError{line_, "duplicate key " + quote(key)};
        object.lines.push_back(line_);
    }

    // An answer belongs to the input beside it, whichever is written first.
    void close(const Json& object) {
        const bool isCase = !missingKey(object);
        if (isCase) addCase(object);
        Json answers;
        for (const auto& item : object.items()) {
            const std::string key = normalizeKey(item.key());
            if (isCase && isCaseKey(key)) continue;
            if (answerNamed(key) && !numbersIn(item.value()).empty()) {
                answers[key] = item.value();
            } else if (isCase) {
                scan_.unknownKeys.insert(item.key());
            } else if (!opensProse(key) && !opensPrints(key)) {
                const bool isInput = headingNamed(key) == Kind::Input;
                if (isInput && !item.value().empty()) add({Kind::Input}, placeOf(key));
                addValue(item.value(), key, placeOf(key) + 1);
            }
        }
        for (const auto& answer : answers.items()) {
            add({answerNamed(answer.key()).value_or(Kind::Output)}, placeOf(answer.key()));
            for (const std::string& number : numbersIn(answer.value())) {
                add({Kind::Number, 0, number}, placeOf(answer.key()));
            }
        }
        if (scan_.tokens.size() == objects_.back().tokensBefore + 1) {
            scan_.tokens.pop_back();  // it holds nothing, so it parts no case from its answer
        } else {
            add({Kind::Closer, 0, "}"}, 0);
        }
        objects_.pop_back();
    }

    void addCase(const Json& object) {
        try {
            Token token{Kind::WholeCase};
            token.wholeCase = std::make_shared<Case>(parseCase(object));
            add(token, 0);
        } catch (const BadCase& fault) {
            add({Kind::Fault, 0, fault.what()}, fault.key.empty() ? 0 : placeOf(fault.key));
        }
    }

    void addValue(const Json& value, const std::string& key, size_t place) {
        if (value.is_string()) return addString(value.get<std::string>(), key, place);
        if (!value.is_array()) return;
        if (countIf(value, isText) < value.size()) return addRow(value, place);
        const Words words = value.get<Words>();
        if (containsAny(join(words, ""), {"[", "\""})) return addText(words, place + 1);
        const bool followsWord = scan_.tokens.back().kind == Kind::Word;
        const bool looksListed = followsWord || (words.size() > 2 && areOfOneLength(words));
        const bool isNamed = argumentNamed(key) == Argument::WordList;
        if (isNamed || looksListed) addNamed({Kind::List, 0, "", words}, isNamed ? key : "", place);
    }

    void addString(const std::string& text, const std::string& key, size_t place) {
        if (containsAny(text, {"[", "\",\"", "\", \""})) return addText({text}, place);
        const bool isNamed = contains({Argument::BeginWord, Argument::EndWord}, argumentNamed(key));
        if (isNamed) addNamed({Kind::Word, 0, text}, key, place);
    }

    // Strings in a row are read as the lines of one text.
    void addText(const Lines& strings, size_t firstPlace) {
        std::vector<size_t> lines;
        for (size_t i = 0; i < strings.size(); ++i) {
            lines.insert(lines.end(), countNewlines(strings[i]) + 1, lineAt(firstPlace + i));
        }
        Scan part = scanPart(join(strings, "\n"), name_, lines);
        for (Token& token : part.tokens) scan_.add(std::move(token));
        scan_.unknownKeys.merge(part.unknownKeys);
    }

    // The arguments in order, perhaps with the answer; or a list of such rows.
    void addRow(const Json& row, size_t place) {
        const bool holdsArguments = row.size() > 2 && isText(row[0]) && isText(row[1]);
        size_t itemPlace = place + 1;
        for (const Json& item : row) {
            if (holdsArguments && item.is_string()) {
                add({Kind::Word, 0, item.get<std::string>()}, itemPlace);
            } else if (holdsArguments && item.is_number()) {
                add({Kind::Number, 0, item.dump()}, place);
            } else {
                addValue(item, "", itemPlace);
            }
            itemPlace += valuesIn(item);
        }
        if (holdsArguments) add({Kind::Closer, 0, "]"}, place);
    }

    void addNamed(Token token, const std::string& key, size_t place) {
        token.name = argumentNamed(key);
        if (token.name != Argument::Unnamed) token.naming = namingByAssignment(key);
        add(std::move(token), place);
    }

    void add(Token token, size_t place) {
        token.line = lineAt(place);
        scan_.add(std::move(token));
    }

    size_t placeOf(const std::string& key) const { return objects_.back().placesOfKeys.at(key); }

    // Some versions of the library keep a stub of a dropped object, which has no line.
    size_t lineAt(size_t place) const {
        const std::vector<size_t>& lines = objects_.back().lines;
        return lines[std::min(place, lines.size() - 1)];
    }

    const std::string& json_;
    const std::string& name_;
    JsonSource source_;
    Scan scan_;
    std::vector<OpenObject> objects_;
    size_t line_;
    size_t counted_ = 0;
};

}  // namespace

Scan scanJson(const std::string& json, const std::string& name, size_t line) {
    try {
        return JsonScanner(json, name, line).scan();
    } catch (const BrokenJson&) {
        if (containsAny(normalizeKey(json), {"\"note\"", "limitm"})) throw;  // text would lose them
        std::vector<size_t> lines(countNewlines(json) + 1);
        std::iota(lines.begin(), lines.end(), line);
        return scanPart(replaceAll(json, "{", "{;"), name, lines);  // no longer objects
    }
}
