#include "paste/text_scanner.h"

#include "formats/json.h"
#include "paste/copying_noise.h"
#include "paste/json_scanner.h"
#include "paste/labels.h"
#include "support/numbers.h"
#include "support/text.h"

namespace {

constexpr std::string_view blanks = " \t\n";
constexpr std::string_view wordEnds = "\" \t,=:;()[]";
constexpr size_t npos = std::string_view::npos;

bool isSpelling(char c) { return isNameCharacter(c) || (c & 0x80) != 0; }

bool startsWithLetter(std::string_view text) {
    return !text.empty() && isAlphanumeric(text[0]) && !isDigit(text[0]);
}

// The size of the quoted word that starts the text, or 0. Any other quote, such as one around a key
// or a whole case, is only punctuation.
size_t quotedWordSize(std::string_view text) {
    const size_t close = startsWith(text, "\"") ? text.find_first_of(wordEnds, 1) : npos;
    if (close == npos || text[close] != '"') return 0;
    const std::string_view after = text.substr(close + 1);
    if (close == 1) return after.find_first_of(" \t\n,]") == 0 ? 2 : 0;
    return isSpelling(text[1]) && !startsWith(withoutLeading(after, " "), ":") ? close + 1 : 0;
}

class TextScanner {
public:
    TextScanner(std::string_view text, std::optional<size_t> jsonLine, Findings& findings)
        : clean_(withoutCopyingNoise(text)), jsonLine_(jsonLine), findings_(findings) {}

    void scan() {
        for (skip(blanks); !rest_.empty(); skip(blanks)) {
            const std::string_view passed = text_.substr(start_, at() - start_);
            line_ += lineEndsIn(passed);
            if (contains(passed, asideEnd_)) asideEnd_ = "";
            start_ = at();
            takeNext();
        }
        add({jsonLine_ ? Kind::Closer : Kind::End});
    }

private:
    void takeNext() {
        const char first = rest_[0];
        const bool isJoined = start_ > 0 && isNameCharacter(text_[start_ - 1]);
        if (clean_.objects.count(start_) != 0) return takeObject(clean_.objects.at(start_));
        if (first == '{' || (first == '[' && !isJoined)) return takeList(first == '[' ? "]" : "}");
        if (first == '"' && !isJoined) return takeQuoted();
        if (isDigit(rest_[first == '-' && rest_.size() > 1 ? 1 : 0])) return takeNumber();
        if (isSpelling(first)) return takeLabel();
        rest_.remove_prefix(1);
        if (first == ')' || first == ']' || first == '}') add({Kind::Closer});
        if (first == '>') ++textBefore_;
    }

    void takeObject(size_t end) {
        if (end == npos) return takeCutOff("the JSON is cut off before this { is closed");
        const std::string json(text_.substr(start_, end - start_));
        const std::string_view after = text_.substr(end);
        if (startsWith(after, ",") && withoutLeading(after, ", \t\n").empty()) {
            return takeCutOff("the JSON is cut off after a comma");
        }
        rest_ = after;
        if (!isInPrints()) scanJson(json, jsonLine_.value_or(line_), findings_);
    }

    void takeCutOff(const std::string& reason) {
        add({Kind::Fault, 0, reason + "; copy all of it"});
        rest_.remove_prefix(1);
    }

    void takeQuoted() {
        if (quotedWordSize(rest_) != 0) {
            const std::string word = takeWord();
            return wholeNumber(word) ? addNumber(word) : add({Kind::Word, 0, word});
        }
        const bool standsApart = start_ == 0 || contains(" \t\n=", text_.substr(start_ - 1, 1));
        if (standsApart && rest_.find_first_of(wordEnds, 1) == npos) {
            return takeCutOff("the text is cut off inside a word");
        }
        rest_.remove_prefix(1);
    }

    // A line break inside a word is the wrapping of a long line.
    std::string takeWord() {
        const size_t size = quotedWordSize(rest_);
        std::string word = replaced(rest_.substr(1, size - 2), "\n", "");
        rest_.remove_prefix(size);
        return word;
    }

    void takeList(std::string_view closer) {
        rest_.remove_prefix(1);
        skip(blanks);
        const bool isQuoted = startsWith(rest_, "\"");
        Words words = takeWords(isQuoted);
        const bool isOurs = closer == "]" && (isQuoted || words.empty());
        if (startsWith(rest_, closer)) {
            return closeList({isOurs ? Kind::List : Kind::OtherList, 0, "", std::move(words)});
        }
        if (isOurs && (rest_.empty() || (isQuoted && rest_[0] != '['))) {
            const bool endsText = rest_.find_first_of(" \t,[]") == npos;
            return add({endsText ? Kind::Fault : Kind::BrokenList, 0,
                        "wordList is cut off after " + counted(words.size(), "word") +
                            ", or holds something other than quoted words"});
        }
        rest_ = text_.substr(start_ + 1);  // a row or a block, which may hold a case
        if (closer == "}") add({Kind::Brace});
    }

    Words takeWords(bool areQuoted) {
        Words words;
        while (areQuoted ? quotedWordSize(rest_) != 0 : startsWithLetter(rest_)) {
            if (words.size() == maxWords) {
                throw findings_.refusal(
                    line_, "wordList is over the limit of " + counted(maxWords, "word"));
            }
            words.push_back(areQuoted ? takeWord() : takeIdentifier());
            skip(" \t\n,");
        }
        return words;
    }

    void closeList(Token list) {
        rest_.remove_prefix(1);
        if (list.words.empty() && startsWithLetter(rest_)) return;  // a type, as in []string
        const size_t before = text_.substr(0, start_).find_last_not_of(blanks);
        const std::string_view after = withoutLeading(rest_, blanks);
        const bool isPart = (before != npos && text_[before] == '+') || startsWith(after, "+") ||
                            startsWith(after, ".concat");
        if (isPart && list.kind == Kind::List) {
            return add({Kind::BrokenList, 0, "this list is only a part; give it as one [list]"});
        }
        add(std::move(list));
    }

    void takeNumber() {
        rest_.remove_prefix(1);
        skip("0123456789.");
        const std::string number(text_.substr(start_, at() - start_));
        // After one answer, "2." and "7 / 51" start something else.
        const bool isProse = number.back() == '.' || startsWith(withoutLeading(rest_, " "), "/");
        if (isProse && follows(Kind::Number)) ++textBefore_;
        addNumber(number);
    }

    void addNumber(const std::string& number) {
        for (const Kind kind : {Kind::Output, Kind::Expected, Kind::Number, Kind::List}) {
            if (follows(kind)) return add({Kind::Number, 0, number});
        }
        ++textBefore_;
    }

    // Of one script, with the apostrophe of "can't".
    std::string takeIdentifier() {
        const bool isLatin = isNameCharacter(rest_[0]);
        size_t size = 1;
        while (size < rest_.size()) {
            const bool isApostrophe = rest_[size] == '"' && size + 1 < rest_.size();
            const char next = rest_[isApostrophe ? size + 1 : size];
            if (!isSpelling(next) || isNameCharacter(next) != isLatin) break;
            ++size;
        }
        std::string identifier(rest_.substr(0, size));
        rest_.remove_prefix(size);
        return identifier;
    }

    void takeLabel() {
        const std::string key = plainKey(takeIdentifier());
        const std::optional<Kind> heading = headingNamed(key);
        const Argument name = argumentNamed(key);
        if (heading || name != Argument::Unnamed) skipRestOfLabel();
        if (opensPrints(key) || opensProse(key)) {
            if (isTitle() && !isInAside()) openAside(opensPrints(key));
        } else if (heading) {
            const bool endsAside =
                isCapitalised() ? isTitle() || hasValue() : isTitle() && !isInPrints();
            if (endsAside) asideEnd_ = "";
            if (!isInAside() && (isTitle() || hasValue())) return addHeading(*heading);
        } else if (name != Argument::Unnamed && hasValue()) {
            return add({Kind::Name, 0, "", {}, name});
        }
        ++textBefore_;
    }

    // Whether the label that was just read stands as a title does, rather than in a sentence.
    bool isTitle() const {
        const std::string_view after = withoutLeading(rest_, " \t*`\"");
        const size_t before = text_.substr(0, start_).find_last_not_of(' ');
        const bool isMidSentence =
            !isCapitalised() && before != npos && isNameCharacter(text_[before]);
        return !isMidSentence && (after.empty() || after[0] == ':' || after[0] == '\n');
    }

    bool hasValue() const {
        const std::string_view after = withoutLeading(rest_, " \t\n*`");
        const bool isIndexed = startsWith(rest_, "[");
        return !isIndexed && after.substr(0, 1).find_first_of("=:\"[-0123456789") == 0;
    }

    bool isCapitalised() const { return text_[start_] < 'a' || text_[start_] > 'z'; }

    // One in code, as in expected = 5, may answer a case, but is not missed.
    void addHeading(Kind kind) {
        Token heading{kind};
        heading.isAside =
            !isTitle() && (!isCapitalised() || startsWith(withoutLeading(rest_, " "), "="));
        add(heading);
    }

    // As in "Begin word", "Expected Answer" and "Output (12 ms)".
    void skipRestOfLabel() {
        constexpr size_t longest = 20;
        const std::string next = lowercase(rest_.substr(0, longest));
        for (const std::string word : {" word", " answer", " output", " is"}) {
            if (!startsWith(next, word) || isNameCharacter(next[word.size()])) continue;
            rest_.remove_prefix(word.size());
            return skipRestOfLabel();
        }
        if (startsWith(next, " (") && contains(next, "s)")) {
            rest_.remove_prefix(next.find("s)") + 2);
        }
    }

    // It ends with its line or, if that has only the label, with its paragraph. Prints that stand
    // ahead of the answer cannot hold the next case, so they are not read at all.
    void openAside(bool isPrints) {
        const std::deque<Token>& tokens = findings_.tokens;
        skipsAside_ = isPrints && (tokens.empty() || tokens.back().kind != Kind::Number);
        skip(" \t*`:");
        asideEnd_ = isPrints || startsWith(rest_, "\n") ? "\n\n" : "\n";
    }

    void add(Token token) {
        std::deque<Token>& tokens = findings_.tokens;
        if (token.kind == Kind::End) asideEnd_ = "";
        if (isInPrints()) return;
        if ((token.kind == Kind::Word || isList(token)) && follows(Kind::Name)) {
            token.name = tokens.back().name;
            textBefore_ = tokens.back().textBefore;
            tokens.pop_back();
        }
        if (isList(token) && follows(Kind::Word)) asideEnd_ = "";  // the next case has begun
        token.line = jsonLine_.value_or(line_);
        token.textBefore = std::exchange(textBefore_, 0);
        token.isAside |= isInAside();
        findings_.add(std::move(token));
    }

    bool isInAside() const { return !asideEnd_.empty(); }
    bool isInPrints() const { return isInAside() && skipsAside_; }

    bool follows(Kind kind) const {
        return textBefore_ == 0 && !findings_.tokens.empty() &&
               findings_.tokens.back().kind == kind;
    }

    size_t at() const { return text_.size() - rest_.size(); }
    void skip(std::string_view characters) { rest_ = withoutLeading(rest_, characters); }

    const CleanText clean_;
    const std::string_view text_ = clean_.text;
    const std::optional<size_t> jsonLine_;
    Findings& findings_;
    std::string_view rest_ = text_;
    size_t start_ = 0;  // of the token that is being read
    size_t line_ = 1;
    size_t textBefore_ = 0;
    std::string_view asideEnd_;  // what will end the explanation or the prints; empty outside them
    bool skipsAside_ = false;
};

}  // namespace

void scanText(std::string_view text, std::optional<size_t> jsonLine, Findings& findings) {
    TextScanner(text, jsonLine, findings).scan();
}
