// A case file is JSON. A paste is JSON, text, or some of each.
#include "formats/case_finder.h"

namespace {

constexpr const char* whatToPaste = R"(
Nothing was taken from it. Paste each case as three lines, like these:
    "hit"
    "cog"
    ["hot","dot","dog","cog"])";

std::string inCase(size_t number) { return "in case " + std::to_string(number) + ", "; }

// Numbers the cases, and parts those that can be judged from those with a fault.
CaseSet toCaseSet(Findings all, const JsonSource& source, bool isArray,
                  std::optional<int> onlyCase = std::nullopt) {
    const bool isNumbered = isArray || all.cases.size() > 1;
    CaseSet set{{}, {}, {}, std::move(all.unused)};
    std::multimap<size_t, std::string> faults;  // by line
    for (size_t number = 1; number <= all.cases.size(); ++number) {
        Candidate& found = all.cases[number - 1];
        if (onlyCase && onlyCase != static_cast<int>(number)) continue;
        found.name = source.name + (isNumbered ? "#" + std::to_string(number) : "");
        if (found.fault.empty()) {
            set.cases.push_back(std::move(found));
        } else {
            faults.emplace(found.line, inCase(number) + found.fault);
        }
    }
    for (const auto& [line, fault] : faults) {
        set.errors.push_back({source.place(line) + fault, source.name});
    }
    for (UnusedPart& unused : set.unused) unused.file = source.name;
    return set;
}

Findings findSomeCases(const JsonNode& root, const JsonSource& source) {
    Findings all = findCases(root);
    if (!all.cases.empty()) return all;
    throw InputError(source.place(root.line) + "contains no case; " + whichKeysToUse);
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

void addCasesInText(size_t start, size_t end, const JsonSource& source, Candidates& cases) {
    try {
        for (FoundCase& found : parseText(source.text.substr(start, end - start))) {
            const std::optional<std::string> rule = findBrokenRule(found.puzzle);
            if (rule) throw TextError{found.line, inCase(cases.size() + 1) + *rule};
            cases.push_back({std::move(found)});
        }
    } catch (const TextError& error) {
        constexpr size_t longestLine = 150;
        const size_t line = countNewlines(source.text.substr(0, start)) + error.line;
        throw InputError(source.place(line) + error.reason + "\n    " +
                         shorten(trim(splitLines(source.text).at(line - 1)), longestLine) +
                         whatToPaste);
    }
}

Findings parseMixedText(const JsonSource& source) {
    Findings all;
    for (size_t start = 0; start < source.text.size();) {
        size_t end = findJson(source.text, start);
        addCasesInText(start, end, source, all.cases);
        if (end < source.text.size()) all.add(findSomeCases(source.parseAt(end), source), 0);
        start = end;
    }
    if (all.cases.empty()) throw InputError(source.name + ": contains no case" + whatToPaste);
    return all;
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

}  // namespace

CaseSet parseCaseFile(const std::string& text, const std::string& name,
                      std::optional<int> onlyCase) {
    if (trim(text).empty()) throw InputError(name + ": is empty; write a case in it or delete it");
    const JsonSource source{text, name};
    const JsonNode root = source.parse();
    Findings all = findSomeCases(root, source);
    if (onlyCase && (*onlyCase < 1 || static_cast<size_t>(*onlyCase) > all.cases.size())) {
        throw InputError(name + ": has no case #" + std::to_string(*onlyCase) + "; it has " +
                         pluralize(all.cases.size(), "case"));
    }
    for (Candidate& found : all.cases) found.file = name;
    return toCaseSet(std::move(all), source, root.isArray(), onlyCase);
}

CaseSet parsePaste(const std::string& text, const std::string& name) {
    const std::string lines = replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
    const JsonSource source{lines, name};
    const std::optional<JsonNode> root = parseIfOnlyJson(source);
    return toCaseSet(root ? findSomeCases(*root, source) : parseMixedText(source), source,
                     /*isArray=*/false);
}
