// The few kinds of thing that matter in pasted text.
#pragma once

#include <deque>
#include <set>

#include "problem/case.h"
#include "support/refusal.h"

enum class Kind {
    Word,
    List,
    BrokenList,  // `text` says what is wrong with it
    OtherList,   // unquoted, or in another language's brackets
    Number,
    WholeCase,  // a JSON object in the form of a case file
    Name,       // of an argument, with no value after it
    Input,
    Output,
    Expected,
    Brace,   // what follows it does not answer what came before
    Closer,  // what follows it is no argument of what came before
    Fault,   // `text` says why nothing may be saved
    End
};

enum class Argument { Unnamed, BeginWord, EndWord, WordList };

struct Token {
    Kind kind;
    size_t line = 0;
    std::string text{};
    Words words{};
    Argument name = Argument::Unnamed;
    size_t textBefore = 0;  // how many other words stand between the last token and this
    bool isAside = false;   // in an explanation, prints or code, where nothing is missed
    std::shared_ptr<const Case> wholeCase{};
};

inline bool isList(const Token& token) {
    return token.kind == Kind::List || token.kind == Kind::BrokenList ||
           token.kind == Kind::OtherList;
}

// All that has been found in the text called `name`, in order.
struct Findings {
    std::string name;
    std::deque<Token> tokens{};
    std::set<std::string> unknownKeys{};

    void add(Token token) {
        constexpr size_t mostTokens = 4'000'000;  // half a gigabyte
        if (tokens.size() == mostTokens) {
            throw refusal(token.line, "the text is too long; split it");
        }
        tokens.push_back(std::move(token));
    }

    Refusal refusal(size_t line, const std::string& reason) const {
        return Refusal(name + ", line " + std::to_string(line) + ": " + reason);
    }
};
