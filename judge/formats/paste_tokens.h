// The steps by which pasted text becomes the few kinds of thing that matter.
#pragma once

#include <optional>

#include "problem/puzzle.h"
#include "support/refusal.h"
#include "support/text.h"

enum class InStrings { Clean, LeaveAlone };

// Turns what browsers, chats, terminals, comments and Chinese keyboards put into copied text back
// into plain spaces, line ends, double quotes and punctuation. JSON's strings are left alone, since
// a note is prose.
std::string withoutCopyingNoise(std::string_view text, InStrings inStrings);

// The passages of any JSON that may hold a case, each written as someone would paste it.
Lines passagesInJson(const std::string& text, const std::string& name);

enum class Token {
    // values
    Word,
    List,
    BrokenList,
    Number,
    // whatever stands between them
    OtherWord,
    Semicolon,
    Bracket,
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

    // Skips what stands under a Prose or Prints heading. Throws a Refusal where the text ends
    // inside a word or a list.
    Token next();

    // A Word, a Number, or what is wrong with a BrokenList.
    const std::string& value() const { return value_; }
    Words takeList() { return std::move(list_); }
    std::string line() const;

private:
    std::optional<Token> takeLabel();
    std::optional<Token> takeValue();
    std::optional<Token> takeOther();
    bool endsSkipping(Token label, size_t labelStart) const;
    bool opensLine(size_t position) const;
    bool opensWord() const;
    bool opensList() const;
    std::string takeWord();
    Token takeWords();
    void skipAny(std::string_view characters);
    std::string_view rest() const { return std::string_view(text_).substr(at_); }

    std::string text_;
    size_t at_ = 0;
    std::optional<Token> skipping_;
    std::string value_;
    Words list_;
};
