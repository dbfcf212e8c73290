// Cuts pasted text into the few kinds of thing that matter, and drops the noise between them.
#pragma once

#include <string>
#include <string_view>

#include "problem/puzzle.h"

enum class InStrings { Clean, LeaveAlone };

// Turns what browsers, chats and Chinese keyboards put into copied text back into plain spaces,
// line ends, double quotes and punctuation. JSON's strings are left alone, since a note is prose.
std::string withoutCopyingNoise(std::string_view text, InStrings inStrings);

enum class Token {
    // values
    Word,
    List,
    Number,
    // the names of the three arguments
    BeginWord,
    EndWord,
    WordList,
    // headings
    Input,
    Output,
    Expected,
    Prose,
    Prints,
    End
};

class PasteScanner {
public:
    // `text` has been through withoutCopyingNoise.
    explicit PasteScanner(std::string text) : text_(std::move(text)) {}

    // Skips what stands under a Prose or Prints heading. Throws a Refusal at a broken word or list.
    Token next();

    const std::string& value() const { return value_; }  // of a Word or a Number
    Words takeList() { return std::move(list_); }
    std::string line() const;

private:
    std::optional<Token> takeLabel();
    std::optional<Token> takeValue();
    bool endsSkipping(Token label, size_t labelStart) const;
    bool opensLine(size_t position) const;
    std::string takeWord();
    void takeWords();
    void skipAny(std::string_view characters);
    std::string_view rest() const { return std::string_view(text_).substr(at_); }

    std::string text_;
    size_t at_ = 0;
    std::optional<Token> skipping_;
    std::string value_;
    Words list_;
};
