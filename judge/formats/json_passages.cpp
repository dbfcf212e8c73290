#include <algorithm>

#include "formats/json.h"
#include "formats/paste_tokens.h"

namespace {

std::string asPasted(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

// "Expected: 5", or nothing if this member is no answer.
std::string answerIn(const std::string& key, const Json& value) {
    const Json& answer = value.is_array() && value.size() == 1 ? value[0] : value;
    if (answer.is_structured() || !wholeNumber(asPasted(answer))) return "";
    if (contains(key, "expect")) return "\nExpected: " + asPasted(answer);
    const bool isOutput = contains(key, "output") || key == "answer" || key == "result";
    return isOutput ? "\nOutput: " + asPasted(answer) : "";
}

void addPassages(const Json& value, Lines& passages);

// An answer belongs to the input beside it, whichever is written first.
void addPassagesOfObject(const Json& object, Lines& passages) {
    const size_t before = passages.size();
    Lines inputs;
    std::string arguments;
    std::string answers;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const std::string key = plainKey(member.key());
        answers += answerIn(key, *member);
        if (key == "beginword" || key == "endword" || key == "wordlist") {
            arguments += " " + key + " = " + member->dump();
        } else {
            addPassages(*member, contains(key, "input") ? inputs : passages);
        }
    }
    if (!arguments.empty()) inputs.push_back("Input:" + arguments);
    passages.insert(passages.end(), inputs.begin(), inputs.end());
    if (passages.size() > before) passages.back() += answers;
}

void addPassages(const Json& value, Lines& passages) {
    const auto isString = [](const Json& item) { return item.is_string(); };
    if (value.is_object()) return addPassagesOfObject(value, passages);
    if (value.is_array() && !std::all_of(value.begin(), value.end(), isString)) {
        const bool holdsArguments =
            value.size() >= 3 && isString(value[0]) && isString(value[1]) && value[2].is_array();
        if (holdsArguments) return passages.push_back(value.dump());
        for (const Json& item : value) addPassages(item, passages);
        return;
    }
    std::string text;  // of one string, or of a list of lines
    for (const Json& line : value) text += asPasted(line) + "\n";
    if (contains(text, "[")) passages.push_back(text);
}

}  // namespace

Lines passagesInJson(const std::string& text, const std::string& name) {
    Lines passages;
    addPassages(JsonSource(text, name).parse([](int, JsonEvent, Json&) { return true; }), passages);
    return passages;
}
