// A case file is JSON. A paste is JSON, text, or some of each.
#include "formats/json.h"

namespace {

constexpr const char* whatToPaste = R"(
Nothing was taken from it. Paste each case as three lines, like these:
    "hit"
    "cog"
    ["hot","dot","dog","cog"])";

CaseSet withNames(CaseSet set, const std::string& name, bool isArray) {
    const bool isNumbered = isArray || set.cases.size() > 1;
    for (size_t i = 0; i < set.cases.size(); ++i) {
        set.cases[i].name = isNumbered ? name + "#" + std::to_string(i + 1) : name;
    }
    for (UnusedPart& unused : set.unused) unused.file = name;
    return set;
}

// A brace, a quoted key and a colon, perhaps in an array.
bool opensObject(std::string_view text) {
    constexpr size_t farthestColon = 200;
    text = trimLeft(text.substr(0, farthestColon), " \t\n[");
    if (!startsWith(text, "{")) return false;
    text = trimLeft(text.substr(1), " \t\n");
    if (!startsWith(text, "\"")) return false;
    return startsWith(trimLeft(text.substr(text.find('"', 1) + 1), " "), ":");
}

// A row that has its answer, or is cut off. One that ends with its list reads the same as text.
bool opensRow(std::string_view text) {
    std::string marks;
    for (const char c : text) {
        const bool isPastList = marks.size() >= 2 && marks[marks.size() - 2] == ']';
        if (c == '\n' || isPastList) break;  // the line may hold thousands of rows
        if (!isNameCharacter(c) && c != ' ' && c != '\t') marks += c;
    }
    if (marks == "[") return trim(text) == marks;
    return startsWith(marks, "[") && startsWith(trimLeft(marks, "["), R"("","",[)") &&
           !startsWith(marks.substr(std::min(marks.find(']'), marks.size())), "]]");
}

// The start of the next line that opens JSON, or the text's size. A row that goes on from an
// earlier line, as in a program's table, is text.
size_t findJson(std::string_view text, size_t at) {
    bool goesOn = false;
    while (at < text.size() && !opensObject(text.substr(at)) &&
           (goesOn || !opensRow(text.substr(at)))) {
        const size_t end = std::min(text.find('\n', at), text.size() - 1) + 1;
        const std::string_view line = trim(text.substr(at, end - at));
        if (!line.empty() && line != ",") goesOn = contains(",=:[({", line.substr(line.size() - 1));
        at = end;
    }
    return at;
}

CaseSet parseTextBetween(size_t start, size_t end, const JsonSource& source, CaseSet set) {
    try {
        for (FoundCase& found : parseText(source.text.substr(start, end - start), Reading::Full)) {
            const auto fault = findFault(found, set.cases.size() + 1);
            if (fault) throw TextError{found.place, *fault};
            set.cases.push_back(std::move(found));
        }
        return set;
    } catch (const TextError& error) {
        constexpr size_t longestLine = 150;
        const size_t line = countNewlines(source.text.substr(0, start)) + error.line;
        throw InputError(
            source.name + ", line " + std::to_string(line) + ": " + error.reason + "\n    " +
            shorten(trim(splitLines(source.text).at(line - 1)), longestLine) + whatToPaste);
    }
}

CaseSet parseMixedText(const JsonSource& source) {
    CaseSet set;
    for (size_t start = 0; start < source.text.size();) {
        size_t end = findJson(source.text, start);
        set = parseTextBetween(start, end, source, std::move(set));
        if (end < source.text.size())
            set = findCases(source.parseAt(end), source, Reading::Full, std::move(set));
        start = end;
    }
    if (set.cases.empty()) throw InputError(source.name + ": contains no case" + whatToPaste);
    return set;
}

// A comment before or after the JSON may hold an example, so that makes the paste mixed text.
std::optional<JsonNode> parseIfOnlyJson(const JsonSource& source) {
    if (!startsWithAny(trim(source.text), "[{")) return std::nullopt;
    try {
        size_t end = 0;
        JsonNode root = source.parseAt(end);
        if (trim(source.text.substr(end)).empty()) return root;
    } catch (const BrokenJson&) {
        // If it was meant to be JSON, parseMixedText says what is broken.
    }
    return std::nullopt;
}

CaseSet findCasesInFile(const JsonNode& root, const JsonSource& source) {
    Lines faults;
    for (const Reading reading : {Reading::Full, Reading::Older, Reading::Lenient}) {
        try {
            CaseSet set = findCases(root, source, reading);
            if (!faults.empty()) set.warnings.push_back(faults[0] + ". The file is read in part");
            return set;
        } catch (const InputError& fault) {
            faults.emplace_back(fault.what());
        }
    }
    throw InputError(faults[0]);
}

}  // namespace

std::optional<std::string> findFault(const Case& entry, size_t number) {
    const std::optional<std::string> rule = findBrokenRule(entry.puzzle);
    return rule ? "in case " + std::to_string(number) + ", " + *rule : rule;
}

CaseSet parseCaseFile(const std::string& text, const std::string& name) {
    if (trim(text).empty()) throw InputError(name + ": is empty; write a case in it or delete it");
    const JsonSource source{text, name};
    const JsonNode root = source.parse();
    CaseSet set = withNames(findCasesInFile(root, source), name, root.isArray());
    for (Case& entry : set.cases) entry.file = name;
    return set;
}

CaseSet parsePaste(const std::string& text, const std::string& name) {
    const std::string lines = replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
    const JsonSource source{lines, name};
    const std::optional<JsonNode> root = parseIfOnlyJson(source);
    return withNames(root ? findCases(*root, source, Reading::Full) : parseMixedText(source), name,
                     /*isArray=*/false);
}
