// The reader's three stages: text → tokens → cases → an account of what was left out.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <utility>

#include "problem/problem.h"

// Why nothing may be saved. Any stage may throw it.
struct PasteError {
    size_t line;
    std::string reason;
};

// 1. Text to tokens: the few kinds of thing that matter in pasted text.

enum class Kind {
    Word,
    List,
    BrokenList,  // `text` says what is wrong with it
    UnquotedList,
    Number,
    WholeCase,  // a JSON object in the form of a case file
    Name,       // of an argument, with no quoted value after it; `text` is the word that follows
    Input,
    Output,
    Expected,
    Brace,   // what follows it does not answer what came before
    Object,  // the same in JSON, where it also parts one case's names from another's
    Closer,  // `text` is the bracket. What follows it is no argument of what came before
    Fault,   // `text` says why nothing may be saved
    End
};

enum class Argument { Unnamed, BeginWord, EndWord, WordList };

// How surely a name is meant, as in: from "hit", start = "hit", beginWord = "hit".
enum class Naming { None, InProse, Synonym, Exact };

// A call's round brackets may hold a list, as in listOf("a"), or something else.
enum class Brackets { Square, Other, OfCall };

struct Token {
    Kind kind;
    size_t line = 0;
    std::string text{};
    Words words{};
    Argument name = Argument::Unnamed;
    Naming naming = Naming::None;
    Brackets brackets = Brackets::Square;
    size_t textBefore = 0;  // how many other words stand between the last token and this
    bool isAside = false;   // in an explanation, prints or code, where little is missed
    bool isInComment = false;
    bool opensString = false;  // as 'a' does in "'a', 'b'"
    std::shared_ptr<const Case> wholeCase{};

    bool isList() const {
        return kind == Kind::List || kind == Kind::BrokenList || kind == Kind::UnquotedList;
    }
    bool isAnswerHeading() const { return kind == Kind::Output || kind == Kind::Expected; }
    bool isPartOfAnswer() const { return isAnswerHeading() || kind == Kind::Number; }
    bool isBare() const { return textBefore == 0 && name == Argument::Unnamed; }
};

using Tokens = std::deque<Token>;

struct Scan {
    Tokens tokens{};
    std::set<std::string> unknownKeys{};  // of JSON cases

    void add(Token token) {
        constexpr size_t mostTokens = 4'000'000;  // half a gigabyte
        if (tokens.size() == mostTokens) {
            throw PasteError{token.line, "the text is too long; split it"};
        }
        tokens.push_back(std::move(token));
    }
};

// The last token is End. `name` is for messages about broken JSON.
Scan scanText(std::string_view text, const std::string& name);

// For an object that starts on `line`. One that only looks like JSON is read as text.
Scan scanJson(const std::string& json, const std::string& name, size_t line);

struct CleanText {
    std::string text;
    std::string code;      // the same text, with spaces in place of its comments
    std::string comments;  // the same text, with semicolons in place of all else

    // Where each outermost JSON object starts and ends; npos if it never does. Its strings and
    // comments are left alone, since a note is prose.
    std::map<size_t, size_t> objects;

    bool endsInComment = false;

    void append(std::string_view more, bool isComment);
};

// Turns what browsers, chats, terminals, comments and Chinese keyboards put into copied text back
// into plain spaces, line ends, double quotes and punctuation.
CleanText cleanPastedText(std::string_view text);

constexpr std::string_view wordEnds = "\" \t,=:;()[]";

// Whether the byte can be part of a word, in Latin letters or any others.
inline bool isSpelling(char c) { return isNameCharacter(c) || (c & 0x80) != 0; }

// The size of the quoted word that starts the text, or 0.
size_t quotedWordSize(std::string_view text);

// The text from a list on, if only a type or a constructor stands before it, as in
// = new Box<>(Box.of("a")). The same for a word, after a type as in : str = "a".
std::optional<std::string_view> skipToList(std::string_view text);
std::optional<std::string_view> skipToWord(std::string_view text);

// The words that give a meaning to the value after them. Each takes a key as normalizeKey spells
// it.
Argument argumentNamed(const std::string& key);
Naming namingByAssignment(const std::string& key);
std::optional<Kind> headingNamed(const std::string& key);  // Input, Output or Expected
bool opensPrints(const std::string& key);
bool opensProse(const std::string& key);

// 2. Tokens to cases.

enum class Use {
    Free,
    Used,
    AmongNames,  // it stands between a case's named arguments, and is none of them
    Ambiguous    // an answer that may be for the case before it or the one after
};

struct FoundCase {
    Case entry;
    size_t first;  // of its tokens
    size_t last;
};

struct Reading {
    std::vector<FoundCase> cases;  // in order
    std::vector<Use> uses;         // one for each token
};

// A case's words and names are all inside comments, or all outside them.
Reading findCases(const Tokens& tokens);
Reading withAnswers(Reading reading, const Tokens& tokens);

// 3. The account: warnings that name, by its line, whatever looks like part of a case and is in
// none.

Lines describeLeftovers(const Tokens& tokens, const std::vector<Use>& uses);

constexpr const char* whatACaseIs =
    R"(a case is two quoted words and then a list, as in "hit" "hot" ["hot"])";
