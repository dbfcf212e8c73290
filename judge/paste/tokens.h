// The steps of reading: pasted text → clean text → tokens → cases.
#pragma once

#include "paste/paste.h"

// Turns what browsers, terminals, comments and Chinese keyboards put into copied text back into
// plain spaces, double quotes and punctuation. Each line keeps its number.
std::string cleanText(std::string_view text);

enum class Kind { Word, List, Input, Expected, Output };

struct Token {
    Kind kind;
    size_t line;
    Words words{};  // a word, the words of a list, or the numbers after a heading
    Argument name = Argument::Unnamed;
    bool isAssigned = false;    // as in beginWord = "hit", so it is surely part of a case
    bool followsWord = false;   // with only blanks or a comma between them
    bool isInProse = false;     // in a sentence or an expression
    bool isInSolution = false;  // in its code, not in a call of it

    bool mayBeLeftOver() const { return isInProse && !followsWord; }
};

using Tokens = std::vector<Token>;

struct ScannedText {
    Tokens tokens;
    std::optional<TextError> error;  // for the first value that cannot be read whole
};

ScannedText scanTokens(std::string_view cleanText);

std::string_view nameAt(std::string_view text);
std::string_view lastName(std::string_view text);

// These three take the text after a name.
bool assigns(std::string_view after);
bool callsMethod(std::string_view after);
bool changesList(std::string_view after);

// Signs of a text that is cut off.
bool endsInsideWord(std::string_view rest);
size_t findUnclosedList(std::string_view text);

// What stands at the start of a text. The size is 0 if that is something else.
struct Match {
    size_t size = 0;
    Words words{};
};

Match matchWord(std::string_view text);

// `before` is all the text up to the bracket.
Match matchList(std::string_view text, std::string_view before);
bool opensUnquotedList(std::string_view text, std::string_view before);

// These three take the text after their heading.
Match matchAnswers(std::string_view text);
Match matchExplanation(std::string_view text);
Match matchPrints(std::string_view text, bool awaitsOutput);
