// From tokens to cases.
#include <map>
#include <set>

#include "paste/tokens.h"

namespace {

bool isAt(const Tokens& tokens, size_t index, Kind kind) {
    return index < tokens.size() && tokens[index].kind == kind;
}

// Whether the two tokens from `first` on could be a case's two words.
bool arePair(const Tokens& tokens, size_t first) {
    if (!isAt(tokens, first, Kind::Word) || !isAt(tokens, first + 1, Kind::Word)) return false;
    const bool areAsLong = tokens[first].words[0].size() == tokens[first + 1].words[0].size();
    return tokens[first + 1].followsWord && (areAsLong || isAt(tokens, first + 2, Kind::List));
}

// A word in prose may still be an argument, as in s = "hit". One that fits no list cannot be, so it
// may stand even in the middle of a case.
Tokens withoutMisfits(const Tokens& tokens) {
    std::set<size_t> lengths;
    size_t length = 0;  // an empty list goes by the word before it
    for (const Token& token : tokens) {
        if (!token.words.empty()) length = token.words[0].size();
        if (token.kind == Kind::List) lengths.insert(length);
    }
    Tokens kept;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const bool isLone = token.kind == Kind::Word && !token.isAssigned && !arePair(tokens, i) &&
                            (i == 0 || !arePair(tokens, i - 1));
        const bool isMisfit = isLone && lengths.count(token.words[0].size()) == 0;
        if (!isMisfit || !token.mayBeLeftOver()) kept.push_back(token);
    }
    return kept;
}

// The three tokens from `first` on, if they are two words and a list, in that order or by name.
std::optional<Puzzle> puzzleAt(const Tokens& tokens, size_t first) {
    std::vector<const Token*> words;
    const Token* list = nullptr;
    for (size_t i = first; i < first + 3; ++i) {
        if (isAt(tokens, i, Kind::Word)) words.push_back(&tokens[i]);
        if (isAt(tokens, i, Kind::List)) list = &tokens[i];
    }
    if (words.size() != 2 || list == nullptr) return std::nullopt;
    if (words[0]->name == Argument::EndWord && words[1]->name == Argument::BeginWord) {
        std::swap(words[0], words[1]);
    }
    const bool isByName =
        words[0]->name == Argument::BeginWord && words[1]->name == Argument::EndWord;
    const bool isInOrder = list == &tokens[first + 2] && words[0]->name != Argument::EndWord &&
                           words[1]->name != Argument::BeginWord;
    const std::string& beginWord = words[0]->words[0];
    const std::string& endWord = words[1]->words[0];
    // As in "'hot' gives '*ot', which holds ['dot']".
    const bool isHintOnPatterns =
        words[1]->mayBeLeftOver() && containsAny(beginWord + endWord, {"*", "_", "?"});
    if ((!isByName && !isInOrder) || isHintOnPatterns) return std::nullopt;
    return Puzzle{beginWord, endWord, list->words};
}

// For a token that starts no case and is no answer.
void refuseIfLeftOver(const Tokens& tokens, size_t index, size_t lastWordLength) {
    const Token& token = tokens[index];
    // In s = "hit"; t = "cog"; // was "dog", it is not clear which word is the prose.
    const bool makesNextCaseUnclear =
        puzzleAt(tokens, index + 1) && tokens[index + 1].isInProse &&
        isAt(tokens, index + 1, Kind::Word) &&
        (tokens[index + 1].followsWord || !tokens[index + 2].followsWord);
    // A later word may change the case, as in w.add("cot"). A solution has letters, as in c = 'a'.
    const size_t length = token.kind == Kind::Word ? token.words[0].size() : 0;
    const bool mayChangeCase = length == lastWordLength && !(length == 1 && token.isInSolution);
    if (token.kind == Kind::Word &&
        (!token.mayBeLeftOver() || makesNextCaseUnclear || mayChangeCase)) {
        throw TextError{token.line, "the word " + quote(token.words[0]) + " is left over"};
    }
    if (token.kind == Kind::List) throw TextError{token.line, "a list is left over"};
    const bool valueFollows =
        isAt(tokens, index + 1, Kind::Word) || isAt(tokens, index + 1, Kind::List);
    if (token.kind == Kind::Input && !valueFollows) {
        throw TextError{token.line, "this input has no words in quotes"};
    }
}

// By the case's index and the heading, so that Expected comes ahead of Output. Each has one number.
using Answers = std::map<std::pair<size_t, Kind>, Token>;

// Several numbers under one heading are for as many cases before it.
void attachAnswers(const Token& heading, size_t casesBefore, Answers& answers) {
    const size_t count = heading.words.size();
    for (size_t i = 0; i < count; ++i) {
        const std::pair place(casesBefore - count + i, heading.kind);
        if (count > casesBefore || answers.count(place) != 0) {
            throw TextError{heading.line, "this answer follows no case of its own"};
        }
        answers.emplace(place, Token{heading.kind, heading.line, {heading.words[i]}});
    }
}

}  // namespace

FoundCases parseText(std::string_view text) {
    const ScannedText scanned = scanTokens(cleanText(text));
    if (scanned.error) throw TextError(*scanned.error);
    const Tokens tokens = withoutMisfits(scanned.tokens);
    FoundCases cases;
    Answers answers;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (const std::optional<Puzzle> puzzle = puzzleAt(tokens, i)) {
            i += 2;
            cases.push_back({{*puzzle}, tokens[i].line});
        } else if (tokens[i].kind == Kind::Output || tokens[i].kind == Kind::Expected) {
            attachAnswers(tokens[i], cases.size(), answers);
        } else {
            refuseIfLeftOver(tokens, i, cases.empty() ? 0 : cases.back().puzzle.wordLength());
        }
    }
    for (const auto& [place, answer] : answers) {
        Case& entry = cases[place.first];
        if (entry.expected) continue;
        entry.expected = parseInteger(answer.words[0]);
        entry.isAnswerFromOutput = answer.kind == Kind::Output;
        if (!entry.expected) throw TextError{answer.line, "the answer is not a whole number"};
    }
    return cases;
}

size_t countCases(std::string_view text) {
    const Tokens tokens = scanTokens(cleanText(text)).tokens;
    size_t count = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (!puzzleAt(tokens, i)) continue;
        ++count;
        i += 2;
    }
    return count;
}
