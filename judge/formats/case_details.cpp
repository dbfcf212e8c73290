// Gives cases the answer, the note and the limits that stand beside them.
#include "formats/case_finder.h"

namespace {

constexpr const char* anAnswer = "a whole number from 0 to 2147483647";

// Where there are several, the first wins.
constexpr const char* answerKeys[] = {"expected",       "expectedOutput", "expectedAnswer",
                                      "expectedResult", "want",           "answer",
                                      "output",         "result"};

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

// Returns why the case does not take it, or nothing.
std::string takeAnswer(Candidate& found, int answer, const std::string& key) {
    if (!found.fault.empty()) return "";
    const bool isGuess = found.isQuoted && key != "want" && !startsWith(key, "expected");
    if (isGuess && answer != oracleAnswer(found.puzzle)) return "it is not the oracle's answer";
    if (!found.expected) found.expected = answer;
    return found.expected == answer ? "" : "the case has another answer";
}

// A key such as "output" may also hold a ladder, or describe the answer. Then it is not used.
// Only the object's first such key is sure to be meant as the answer.
void takeAnswers(Members& members, Candidates& cases, const std::string& key, bool isFirst) {
    const JsonNode& value = *members.find(key);
    const std::vector<int> answers = parseAnswers(value);
    const Chosen chosen = mainCases(cases, answers.size());
    const std::string mismatch = " has " + pluralize(answers.size(), "answer") +
                                 ", but stands beside " + pluralize(chosen.size(), "case");
    const bool mustFit = isFirst && !answers.empty();
    if (!answers.empty() && answers.size() == chosen.size()) {
        members.unused.erase(&value);
        for (size_t i = 0; i < chosen.size(); ++i) {
            const std::string reason = takeAnswer(*chosen[i], answers[i], key);
            if (!reason.empty()) members.unused[&value] = reason;
        }
    } else if (mustFit && chosen.empty()) {
        cases.push_back(faultAt(value, quote(value.key) + " has no case; " + whichKeysToUse));
    } else if (mustFit && chosen.size() > 1 && !chosen[0]->isQuoted) {
        for (Candidate* found : chosen) found->refuse(value.line, quote(value.key) + mismatch);
    } else if (key == "expected" && standsBeside(chosen)) {
        for (Candidate* found : chosen) found->refuseValue(value, key, anAnswer);
    } else if (!chosen.empty() && (key == "expected" || !answers.empty())) {
        members.unused[&value] = answers.empty() ? "it is not a whole number" : "it" + mismatch;
    }
}

void takeLimit(Members& members, Candidates& cases, const std::string& key,
               std::optional<int> LimitOverrides::*field) {
    const JsonNode* const value = members.find(key);
    if (value == nullptr) return;
    const std::optional<int> limit = parseInteger(value->text);
    for (Candidate& found : cases) {
        members.unused.erase(value);
        if (limit < 1)
            found.refuseValue(*value, key, "a positive whole number, at most 2147483647");
        if (!(found.ownLimits.*field)) found.ownLimits.*field = limit;
    }
}

void takeNote(Members& members, Candidate& found) {
    for (const std::string key : {"note", "name", "title", "description"}) {
        const JsonNode* const note = members.find(key);
        if (note == nullptr || !note->isString() || !trim(found.note).empty()) continue;
        if (key != "note" && found.depth > 1) continue;  // it may be the problem's title
        if (members.unused.erase(note) != 0) found.note = note->text;  // not the case's own text
    }
}

void refuseDuplicateKeys(const JsonNode& object, const Chosen& chosen) {
    std::map<std::string, size_t> lines;
    for (const JsonNode& member : object.items) {
        const auto [first, isNew] = lines.emplace(normalizeKey(member.key), member.line);
        if (isNew) continue;
        const std::string fault = "duplicate key " + quote(member.key) + ", first given on line " +
                                  std::to_string(first->second) + "; keep one of them";
        for (Candidate* found : chosen) found->refuse(member.line, fault);
        return;
    }
}

}  // namespace

Chosen mainCases(Candidates& cases, size_t answerCount) {
    Chosen all;
    for (Candidate& found : cases) all.push_back(&found);
    if (all.size() == answerCount) return all;
    Chosen chosen = filter(all, [](const Candidate* found) { return found->depth == 0; });
    if (chosen.empty()) chosen = filter(all, [](const Candidate* one) { return !one->isQuoted; });
    return chosen.empty() ? all : chosen;
}

bool standsBeside(const Chosen& chosen) {
    return !chosen.empty() && !chosen[0]->isQuoted && chosen[0]->depth <= 1;
}

void takeAnswerOfRow(Candidate& found, const JsonNode& value) {
    const std::vector<int> answers = parseAnswers(value);
    if (answers.size() != 1) return found.refuseValue(value, "the answer", anAnswer);
    found.expected = answers[0];
}

void takeDetails(Members& members, Candidates& cases) {
    bool hasAnswer = false;
    for (const std::string key : answerKeys) {
        if (members.find(key) == nullptr || members.find(key)->isBlank()) continue;
        takeAnswers(members, cases, key, /*isFirst=*/!hasAnswer);
        hasAnswer = true;
    }
    takeLimit(members, cases, "timeLimitMs", &LimitOverrides::timeMs);
    takeLimit(members, cases, "memoryLimitMb", &LimitOverrides::memoryMb);
    const Chosen chosen = mainCases(cases);
    if (chosen.size() == 1) takeNote(members, *chosen[0]);
    if (standsBeside(chosen) && (hasAnswer || chosen[0]->depth == 0)) {
        refuseDuplicateKeys(members.object, chosen);
    }
}
