// What a word, a list, an answer and a skipped section look like. Nothing here has any state.
#include "paste/tokens.h"

namespace {

constexpr std::string_view blanks = " \t\n";

std::string_view firstLine(std::string_view text) { return text.substr(0, text.find('\n')); }

// The comma-separated items between a pair of brackets, if all of them match.
Match matchItems(std::string_view text, Match (*matchItem)(std::string_view)) {
    const size_t bracket = std::string_view("[{(").find(text[0]);
    if (bracket == std::string_view::npos) return {};
    const std::string_view closer = std::string_view("]})").substr(bracket, 1);
    Match list;
    std::string_view rest = trimLeft(text.substr(1), blanks);
    while (!startsWith(rest, closer)) {
        Match item = matchItem(rest);
        if (item.size == 0) return {};
        append(list.words, std::move(item.words));
        rest = trimLeft(rest.substr(item.size), blanks);
        if (startsWith(rest, closer)) break;
        if (!startsWith(rest, ",")) return {};
        rest = trimLeft(rest.substr(1), blanks);
    }
    list.size = text.size() - rest.size() + 1;
    return list;
}

// Editors wrap a long list anywhere, even inside a word.
Match matchListedWord(std::string_view text) {
    const size_t end = startsWith(text, "\"") ? text.find_first_of("\" \t,=:;()[]{}", 1) : 0;
    if (end <= 1 || end == std::string_view::npos || text[end] != '"') return {};
    return {end + 1, {replaceAll(text.substr(1, end - 1), "\n", "")}};
}

Match matchUnquotedWord(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_not_of(allLetters));
    return {word.size(), {std::string(word)}};
}

// As in seen["a"] and String[].
bool isIndex(std::string_view text, std::string_view before) {
    return text[0] == '[' && (!lastName(before).empty() || endsWith(before, "]"));
}

std::string_view matchNumber(std::string_view text) {
    const std::string_view number = text.substr(0, text.find_first_not_of("-.0123456789"));
    return number.substr(0, number.find_last_of("0123456789") + 1);
}

// Up to the next heading, or to a line that `endsIt`.
Match matchSection(std::string_view text, size_t size, bool (*endsIt)(std::string_view line)) {
    for (; size < text.size(); ++size) {
        const std::string_view rest = text.substr(size);
        if (rest[0] == '\n' && endsIt(trim(firstLine(rest.substr(1))))) break;
        for (const char* heading :
             {"Input", "Output", "Expected", "Testcase", "输入", "输出", "预期结果"}) {
            if (startsWith(rest, heading)) return {size};
        }
    }
    return {size};
}

// A blank line ends it, and so does any line that could start a case.
bool endsExplanation(std::string_view line) {
    if (line.find_first_of("[{(=:") != std::string_view::npos) return true;
    line = trimLeft(line, "/*#> ");  // it may open a comment
    const std::string_view afterWord = trimLeft(line.substr(matchWord(line).size), " \t,");
    return afterWord.empty() || matchWord(afterWord).size > 0;
}

}  // namespace

// Any other quote, such as one around a key or in "it's", is only punctuation.
Match matchWord(std::string_view text) {
    Match word = matchListedWord(text);
    const std::string_view after = text.substr(word.size);
    const bool isGlued = !after.empty() && isNameCharacter(after[0]);
    const bool isKey = word.size > 0 && startsWith(trimLeft(after, " "), ":");
    return isGlued || isKey || contains(text.substr(0, word.size), "\n") ? Match() : word;
}

// One word in round brackets is a list in listOf("a") and in ("a",), but not in print("a").
Match matchList(std::string_view text, std::string_view before) {
    Match list = matchItems(text, matchListedWord);
    if (list.size == 0 || isIndex(text, before)) return {};
    const std::string_view after = text.substr(list.size);
    if (list.words.empty()) {
        const bool isType = !after.empty() && isNameCharacter(after[0]);  // []string
        return text[0] == '(' || isType ? Match() : list;
    }
    if (text[0] != '(' || list.words.size() > 1 || contains(text.substr(0, list.size), ",")) {
        return list;
    }
    const std::string function = toLower(lastName(before));
    return function == "of" || containsAny(function, {"list", "array"}) ? list : Match();
}

// Not a part of something longer, as in [text](link) and auto [word, steps] = next.
bool opensUnquotedList(std::string_view text, std::string_view before) {
    const Match list = text[0] == '(' ? Match() : matchItems(text, matchUnquotedWord);
    if (list.words.empty() || isIndex(text, before)) return false;
    const std::string_view after = text.substr(list.size);
    return !isNameCharacter(after[0]) && !startsWithAny(trimLeft(after, " "), "(=:");
}

bool endsInsideWord(std::string_view rest) {
    if (!startsWith(rest, "\"") || !startsWithAny(rest.substr(1), allLetters)) return false;
    return trim(trimLeft(rest.substr(1), allLetters)).empty();
}

// The first [ or { that has a word after it, and that nothing closes.
size_t findUnclosedList(std::string_view text) {
    std::vector<size_t> open;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '[' || text[at] == '{') open.push_back(at);
        if ((text[at] == ']' || text[at] == '}') && !open.empty()) open.pop_back();
    }
    for (const size_t at : open) {
        const std::string_view items = trimLeft(text.substr(at + 1), blanks);
        if (matchWord(items).size > 0 || endsInsideWord(items)) return at;
    }
    return std::string_view::npos;
}

// As in "Expected Answer (12 ms): 5". Each further answer has a line to itself.
Match matchAnswers(std::string_view text) {
    constexpr size_t longestTime = 16;
    std::string_view rest = trimLeft(text, " ");
    for (const std::string_view filler : {"answer", "output", "result"}) {
        if (toLower(rest.substr(0, filler.size())) != filler) continue;
        rest = trimLeft(rest.substr(filler.size()), " ");
    }
    if (startsWith(rest, "(")) rest.remove_prefix(rest.substr(0, longestTime).find(')') + 1);
    rest = trimLeft(rest, " \t\n:=*\"");

    Match answers;
    std::string_view number = matchNumber(rest);
    while (!number.empty()) {
        answers.words.emplace_back(number);
        answers.size = text.size() - rest.size() + number.size();
        rest = trimLeft(text.substr(answers.size), " \t");
        if (!startsWith(rest, "\n")) break;
        rest = trimLeft(rest.substr(1), " \t");
        number = matchNumber(rest) == trim(firstLine(rest)) ? matchNumber(rest) : "";
    }
    return answers;
}

// Its text may start on a later line.
Match matchExplanation(std::string_view text) {
    const std::string_view gap = text.substr(0, text.find_first_not_of(" \t\n:*"));
    return matchSection(text, contains(gap, "\n") ? gap.rfind('\n') : 0, endsExplanation);
}

// Prints may have blank lines, but only an Output that is still to come shows where they end.
Match matchPrints(std::string_view text, bool awaitsOutput) {
    Match whole = matchSection(text, 0, [](std::string_view line) {
        return containsAny(line, {"Stdout", "标准输出"});
    });
    const std::string_view next = text.substr(whole.size);
    if (awaitsOutput && (startsWith(next, "Output") || startsWith(next, "输出"))) return whole;
    return matchSection(text, 0, [](std::string_view line) { return line.empty(); });
}
