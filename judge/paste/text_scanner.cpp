// Stage 1, for any text but JSON.
#include <array>

#include "formats/formats.h"
#include "paste/stages.h"

namespace {

constexpr std::string_view blanks = " \t\n";
constexpr size_t npos = std::string_view::npos;

bool startsWithLetter(std::string_view text) {
    return !text.empty() && isAlphanumeric(text[0]) && !isDigit(text[0]);
}

class TextScanner {
public:
    TextScanner(std::string_view text, const std::string& name)
        : clean_(cleanPastedText(text)), name_(name) {}

    Scan scan() {
        while (findNext()) takeNext();
        asideEnd_ = "";
        enterLayer(clean_.endsInComment);
        add({Kind::End});
        return std::move(scan_);
    }

private:
    bool findNext() {
        const std::string_view whole = clean_.text;
        const size_t next = whole.find_first_not_of(blanks, at());
        if (next == npos) return false;
        enterLayer(clean_.code[next] != whole[next]);
        moveTo(next);
        return true;
    }

    void moveTo(size_t next) {
        const std::string_view passed = std::string_view(clean_.text).substr(start_, next - start_);
        line_ += countNewlines(passed);
        if (contains(passed, asideEnd_)) asideEnd_ = "";
        start_ = next;
        rest_ = text_.substr(next);
    }

    // Code is read as if its comments were not there, and a comment cannot see into the code.
    // Only an answer may be on both sides, as under a Markdown heading.
    void enterLayer(bool isComment) {
        if (isComment == isInComment_) return;
        isInComment_ = isComment;
        text_ = isComment ? clean_.comments : clean_.code;
        const bool followsAnswer = !scan_.tokens.empty() && scan_.tokens.back().isPartOfAnswer();
        if (isComment) {
            textBeforeComment_ = textBefore_;
            ++textBefore_;  // the code parts this comment from the last
        } else if (!followsAnswer) {
            textBefore_ = textBeforeComment_;
        }
    }

    void takeNext() {
        const char first = rest_[0];
        const bool isJoined = start_ > 0 && isNameCharacter(text_[start_ - 1]);
        if (clean_.objects.count(start_) != 0) return takeObject(clean_.objects.at(start_));
        if (first == '{' || (!isJoined && (first == '[' || first == '('))) return takeList();
        if (first == '"' && !isJoined) return takeQuoted();
        if (isDigit(rest_[first == '-' && rest_.size() > 1 ? 1 : 0])) return takeNumber();
        if (isSpelling(first)) return takeLabel();
        rest_.remove_prefix(1);
        if (first == ')' || first == ']' || first == '}') add({Kind::Closer, 0, {first}});
        if (first == '>') ++textBefore_;
        if (first == ',' && followsTwoWords()) takeThirdArgument();
    }

    void takeObject(size_t end) {
        if (end == npos) return takeCutOff("the JSON is cut off before this { is closed");
        const std::string json(text_.substr(start_, end - start_));
        const std::string_view after = text_.substr(end);
        if (startsWith(after, ",") && trimLeft(after, ", \t\n").empty()) {
            return takeCutOff("the JSON is cut off after a comma");
        }
        rest_ = after;
        wordsInARow_[isInComment_] = 0;
        Scan object = scanJson(json, name_, line_);
        if (!isInPrints()) firstPrint_.reset();
        for (Token& token : object.tokens) {
            token.isAside |= isInPrints();
            token.isInComment |= isInComment_;
            scan_.add(std::move(token));
        }
        scan_.unknownKeys.merge(object.unknownKeys);
    }

    void takeCutOff(const std::string& reason) {
        add({Kind::Fault, 0, reason + "; copy all of it"});
        rest_.remove_prefix(1);
    }

    void takeQuoted() {
        if (quotedWordSize(rest_) != 0) {
            Token word{Kind::Word, 0, takeWord()};
            word.opensString = start_ > 0 && text_[start_ - 1] == '"';
            return parseInteger(word.text) ? addNumber(word.text) : add(word);
        }
        const bool standsApart = start_ == 0 || contains(" \t\n=", text_.substr(start_ - 1, 1));
        if (standsApart && mayBeCutOff() && rest_.find_first_of(wordEnds, 1) == npos) {
            return takeCutOff("the text is cut off inside a word");
        }
        rest_.remove_prefix(1);
    }

    // A line break inside a word is the wrapping of a long line.
    std::string takeWord() {
        const size_t size = quotedWordSize(rest_);
        std::string word = replaceAll(rest_.substr(1, size - 2), "\n", "");
        rest_.remove_prefix(size);
        return word;
    }

    void takeList() {
        const char opener = rest_[0];
        const std::string_view closer = opener == '[' ? "]" : opener == '{' ? "}" : ")";
        rest_.remove_prefix(1);
        skip(blanks);
        const bool isQuoted = startsWith(rest_, "\"");
        Token list{Kind::List, 0, "", takeWords(isQuoted)};
        list.brackets = bracketsOf(list.words);
        const bool isSquare = list.brackets == Brackets::Square;
        if (!isQuoted && !(isSquare && list.words.empty())) list.kind = Kind::UnquotedList;
        if (startsWith(rest_, closer) && (isQuoted || opener != '(')) {
            return closeList(std::move(list));
        }

        const bool isRow =
            isQuoted && (startsWith(rest_, "[") || (list.words.size() == 2 && skipToList(rest_)));
        if (isSquare && list.kind == Kind::List && !isRow && (isQuoted || rest_.empty())) {
            const bool endsText = mayBeCutOff() && rest_.find_first_of(" \t,[]") == npos;
            return add({endsText ? Kind::Fault : Kind::BrokenList, 0,
                        "wordList is cut off after " + pluralize(list.words.size(), "word") +
                            ", or contains something other than quoted words"});
        }
        rest_ = text_.substr(start_ + 1);  // a row or a block, which may hold a case
        if (opener == '{') add({Kind::Brace});
    }

    Brackets bracketsOf(const Words& words) const {
        if (text_[start_] == '[') return Brackets::Square;
        const bool followsName =
            start_ > 0 && (isNameCharacter(text_[start_ - 1]) || text_[start_ - 1] == '>');
        return text_[start_] == '(' && (followsName || words.size() == 1) ? Brackets::OfCall
                                                                          : Brackets::Other;
    }

    // Past a type or a constructor. Only here can a call's arguments be a list.
    bool takeWrappedList() {
        const std::optional<std::string_view> list = skipToList(rest_);
        if (!list) return false;
        moveTo(text_.size() - list->size());
        takeList();
        return true;
    }

    // As in f("hit", "cog", listOf("cog")) and f("hit", "cog", words).
    void takeThirdArgument() {
        const std::string_view next = trimLeft(rest_, " \t\n&");
        const std::string variable(next.substr(
            0, static_cast<size_t>(std::find_if_not(next.begin(), next.end(), isNameCharacter) -
                                   next.begin())));
        const std::string_view after = trimLeft(next.substr(variable.size()), blanks);
        if (startsWith(after, "=") || (startsWith(after, ":") && !startsWith(after, "::"))) {
            return;  // a name
        }
        if (takeWrappedList() || listVariables_.count({isInComment_, variable}) == 0) return;
        if (!startsWith(after, ")") && !startsWith(after, ",")) return;

        Token& definition = scan_.tokens[listVariables_.at({isInComment_, variable})];
        wordsRepeated_ += definition.words.size();
        if (wordsRepeated_ > 10 * maxWords) {
            throw PasteError{line_, "the text is too long; split it"};
        }
        definition.isAside = true;
        rest_ = after;
        add({Kind::List, 0, "", definition.words});
    }

    Words takeWords(bool areQuoted) {
        Words words;
        while (areQuoted ? quotedWordSize(rest_) != 0 : startsWithLetter(rest_)) {
            if (words.size() == maxWords) {
                throw PasteError{line_,
                                 "wordList is over the limit of " + pluralize(maxWords, "word")};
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
        const std::string_view after = trimLeft(rest_, blanks);
        const bool isPart = (before != npos && text_[before] == '+') || startsWith(after, "+") ||
                            startsWith(after, ".concat");
        if (isPart && list.kind == Kind::List) {
            list.kind = Kind::BrokenList;
            list.text = "this list is only a part; give it as one [list]";
        }
        add(std::move(list));
    }

    void takeNumber() {
        rest_.remove_prefix(1);
        skip("0123456789.");
        const std::string number(text_.substr(start_, at() - start_));
        // After one answer, "2." and "7 / 51" start something else.
        const bool isProse = number.back() == '.' || startsWith(trimLeft(rest_, " "), "/");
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
        const std::string identifier = takeIdentifier();
        const std::string key = normalizeKey(identifier);
        const std::optional<Kind> heading = headingNamed(key);
        if (opensPrints(key) || opensProse(key)) {
            if (isTitle() && !isInAside()) openAside(opensPrints(key));
        } else if (heading) {
            skipRestOfLabel();
            const bool endsAside =
                isCapitalised() ? isTitle() || hasValue() : isTitle() && !isInPrints();
            if (endsAside) asideEnd_ = "";
            if (!isInAside() && (isTitle() || hasValue())) return addHeading(*heading);
        } else {
            return takeVariable(identifier);
        }
        ++textBefore_;
    }

    // Any other word. It may name an argument, or a list that a later call uses.
    void takeVariable(const std::string& identifier) {
        const bool isTwoWords = startsWith(toLower(rest_.substr(0, 5)), " word");
        const std::string key = normalizeKey(identifier) + (isTwoWords ? "word" : "");
        const Argument argument = argumentNamed(normalizeKey(identifier));
        if (argument != Argument::Unnamed) skipRestOfLabel();
        const bool isGiven = isAssigned();
        const bool isList = argument == Argument::WordList;
        if (argument != Argument::Unnamed && (isGiven || (hasValue() && !isInAside()))) {
            addName(argument, isGiven ? namingByAssignment(key) : Naming::InProse);
        } else {
            noteInRowOfNames(argument);
            ++textBefore_;
        }
        if (!isGiven) return;
        listVariables_.erase({isInComment_, identifier});
        if (argument != Argument::Unnamed && !isList) {
            rest_ = skipToWord(rest_).value_or(rest_);
        } else if ((isList || startsWith(trimLeft(rest_, " \t[]:"), "=") || rest_[0] == '{') &&
                   takeWrappedList() && follows(Kind::List)) {
            listVariables_[{isInComment_, identifier}] = scan_.tokens.size() - 1;
        }
    }

    // As beginWord is in beginWord, endWord = "hit", "cog".
    void noteInRowOfNames(Argument argument) {
        if (argument == Argument::Unnamed || !startsWith(rest_, ",")) rowOfNames_.clear();
        if (argument != Argument::Unnamed && startsWith(rest_, ",")) {
            rowOfNames_.push_back(argument);
        }
    }

    void addName(Argument argument, Naming naming) {
        std::deque<Argument> row = std::exchange(rowOfNames_, {});
        const bool isRowOfValues = !row.empty() && naming != Naming::InProse && skipToWord(rest_);
        if (!isRowOfValues) row.clear();
        row.push_back(argument);
        const std::string_view value = trimLeft(rest_, " \t:=");
        const std::string word(
            value
                .substr(0,
                        value.substr(0, maxLetters).find_first_not_of("abcdefghijklmnopqrstuvwxyz"))
                .substr(0, maxLetters));
        add({Kind::Name, 0, word, {}, row.front(), naming});
        row.pop_front();
        namesToCome_[isInComment_] = row;
        namingToCome_ = naming;
    }

    // By = or :, or by a bracket that touches it, as in words{"a"}.
    bool isAssigned() const {
        if (startsWith(rest_, "{\"") || startsWith(rest_, "(\"") || startsWith(rest_, "({")) {
            return !isMember();
        }
        const std::string_view after = trimLeft(trimLeft(rest_, "\"[]"), " \t\n*`");
        return (startsWith(after, "=") || startsWith(after, ":")) && !startsWith(after, "==") &&
               !startsWith(after, "::");
    }

    bool isMember() const { return start_ > 0 && contains(".:", text_.substr(start_ - 1, 1)); }

    // Whether the label that was just read stands as a title does, rather than in a sentence.
    bool isTitle() const {
        const std::string_view after = trimLeft(rest_, " \t*`\"");
        const size_t before = text_.substr(0, start_).find_last_not_of(' ');
        const bool isMidSentence =
            !isCapitalised() && before != npos && isNameCharacter(text_[before]);
        return !isMidSentence && (after.empty() || after[0] == ':' || after[0] == '\n');
    }

    bool hasValue() const {
        const std::string_view after = trimLeft(rest_, " \t\n*`");
        const bool isIndexed = startsWith(rest_, "[");
        return !isIndexed && after.substr(0, 1).find_first_of("=:\"[-0123456789") == 0;
    }

    bool isCapitalised() const { return text_[start_] < 'a' || text_[start_] > 'z'; }

    // One in code, as in expected = 5, may answer a case, but is not missed.
    void addHeading(Kind kind) {
        Token heading{kind};
        heading.isAside = !isTitle() && (!isCapitalised() || startsWith(trimLeft(rest_, " "), "="));
        add(heading);
    }

    // As in "Begin word", "Expected Answer" and "Output (12 ms)".
    void skipRestOfLabel() {
        constexpr size_t longest = 20;
        while (skipWord(" word") || skipWord(" answer") || skipWord(" output") || skipWord(" is")) {
        }
        const std::string next = toLower(rest_.substr(0, longest));
        if (startsWith(next, " (") && contains(next, "s)")) {
            rest_.remove_prefix(next.find("s)") + 2);
        }
    }

    bool skipWord(std::string_view word) {
        const std::string next = toLower(rest_.substr(0, word.size() + 1));
        if (!startsWith(next, word) || isNameCharacter(next[word.size()])) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    // It ends with its line or, if that has only the label, with its paragraph.
    void openAside(bool isPrints) {
        const Tokens& tokens = scan_.tokens;
        firstPrint_.reset();
        if (isPrints && (tokens.empty() || tokens.back().kind != Kind::Number)) {
            firstPrint_ = tokens.size();
        }
        skip(" \t*`:");
        asideEnd_ = isPrints || startsWith(rest_, "\n") ? "\n\n" : "\n";
    }

    // Prints that stand between a case and its answer cannot hold the next case.
    void closePrints(const Token& next) {
        if (next.isAnswerHeading()) {
            scan_.tokens.resize(firstPrint_.value_or(scan_.tokens.size()), {Kind::End});
            listVariables_.clear();
        }
        firstPrint_.reset();
    }

    void giveName(Token& value) {
        Tokens& tokens = scan_.tokens;
        std::deque<Argument>& namesToCome = namesToCome_[isInComment_];
        const auto fits = [&](Argument name) {
            return value.isList() ? name == Argument::WordList : name != Argument::WordList;
        };
        if (follows(Kind::Name) && tokens.back().isInComment == isInComment_ &&
            fits(tokens.back().name)) {
            value.name = tokens.back().name;
            value.naming = tokens.back().naming;
            textBefore_ = tokens.back().textBefore;
            tokens.pop_back();
        } else if (textBefore_ == 0 && !namesToCome.empty() && fits(namesToCome.front())) {
            value.name = namesToCome.front();
            value.naming = namingToCome_;
            namesToCome.pop_front();
        } else {
            namesToCome.clear();
        }
    }

    void add(Token token) {
        if (firstPrint_ && !isInAside()) closePrints(token);
        if (token.kind == Kind::Word || token.isList()) giveName(token);
        const bool beginsCase =
            token.isList() && (follows(Kind::Word) || token.naming == Naming::Exact);
        if (beginsCase && !isInPrints()) asideEnd_ = "";
        token.line = line_;
        token.textBefore = std::exchange(textBefore_, 0);
        token.isAside |= isInAside();
        token.isInComment = isInComment_;
        size_t& words = wordsInARow_[isInComment_];
        if (token.kind != Kind::Name) words = token.kind == Kind::Word ? words + 1 : 0;
        rowOfNames_.clear();
        scan_.add(std::move(token));
    }

    bool mayBeCutOff() const { return !isInComment_ || clean_.endsInComment; }
    bool isInAside() const { return !asideEnd_.empty(); }
    bool isInPrints() const { return isInAside() && firstPrint_; }

    bool follows(Kind kind) const {
        return textBefore_ == 0 && !scan_.tokens.empty() && scan_.tokens.back().kind == kind;
    }

    bool followsTwoWords() const { return textBefore_ == 0 && wordsInARow_[isInComment_] >= 2; }

    size_t at() const { return text_.size() - rest_.size(); }
    void skip(std::string_view characters) { rest_ = trimLeft(rest_, characters); }

    const CleanText clean_;
    bool isInComment_ = false;
    std::string_view text_ = clean_.code;  // or its comments
    const std::string& name_;
    Scan scan_;
    std::string_view rest_ = text_;
    size_t start_ = 0;  // of the token that is being read
    size_t line_ = 1;
    size_t textBefore_ = 0;
    size_t textBeforeComment_ = 0;
    std::string_view asideEnd_;  // what will end the explanation or the prints; empty outside them
    std::optional<size_t> firstPrint_;  // of the tokens in prints that stand ahead of any answer
    std::deque<Argument> rowOfNames_;
    Naming namingToCome_ = Naming::None;
    size_t wordsRepeated_ = 0;

    // Code and comments each have their own.
    std::array<size_t, 2> wordsInARow_{};
    std::array<std::deque<Argument>, 2> namesToCome_;
    std::map<std::pair<bool, std::string>, size_t> listVariables_;  // each one's latest token
};

}  // namespace

Scan scanText(std::string_view text, const std::string& name) {
    return TextScanner(text, name).scan();
}
