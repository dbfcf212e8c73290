#include <set>
#include <utility>

#include "paste/tokens.h"

namespace {

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    ScannedText scan() {
        while (!rest_.empty()) {
            const size_t size = takeNext();
            line_ += countNewlines(rest_.substr(0, size));
            rest_.remove_prefix(size);
        }
        endStatement();
        return {std::move(tokens_), error_};
    }

private:
    // Each of these returns the size of what it has read.

    size_t takeNext() {
        if (Match word = matchWord(rest_); word.size > 0) return takeValue(Kind::Word, word);
        if (Match list = matchList(rest_, before()); isList(list)) return takeList(list);
        if (before().size() == unclosedList_)
            refuseList("this list is not closed; if it was shortened, copy all of it");
        if (!isInCode_ && opensUnquotedList(rest_, before())) refuseList("this list has no quotes");
        if (endsInsideWord(rest_) && (next_.followsWord || !isInProse()))
            refuse(line_, "the text ends inside a word");
        const std::string_view name = nameAt(rest_);
        if (!name.empty()) return name.size() + takeName(name, rest_.substr(name.size()));
        return takePunctuation();
    }

    size_t takeValue(Kind kind, Match& value) {
        const bool wantsList = next_.name == Argument::WordList;
        if (kind != (wantsList ? Kind::List : Kind::Word)) endStatement();
        tokens_.push_back({kind, line_, std::move(value.words), next_.name, next_.isAssigned,
                           next_.followsWord, isInProse(), isInCode_ && isInSolution_});
        next_ = {};
        target_ = {};
        next_.followsWord = kind == Kind::Word;
        listEnd_ = kind == Kind::List ? before().size() + value.size : 0;
        return value.size;
    }

    size_t takeList(Match& list) {
        const std::string_view after = trimLeft(rest_.substr(list.size), " ");
        const bool goesOn = startsWithAny(after, "+[") || callsMethod(after);
        if (goesOn || endsWith(trimRight(before(), " "), "+")) {
            refuse(line_, "this list is only a part of the words");
        }
        isInCode_ = false;
        listNames_.insert(target_.empty() ? lastName(trimRight(before(), " (")) : target_);
        if (!target_.empty()) listNames_.insert(earlierTarget_);
        return takeValue(Kind::List, list);
    }

    // Returns the size of what follows the name and goes with it.
    size_t takeName(std::string_view name, std::string_view after) {
        const std::string key = normalizeKey(name);
        next_.followsWord = false;
        if (name == "Explanation" || name == "解释") return matchExplanation(after).size;
        if (name == "Stdout" || name == "标准输出") {
            return matchPrints(after, /*awaitsOutput=*/isAfterCase()).size;
        }
        if ((name == "Input" || name == "输入") && assigns(after)) {
            tokens_.push_back({Kind::Input, line_});
            isInCode_ = false;
        }
        if (key == "class" || key == "ladderlength") {
            isInCode_ = true;
            const std::string_view lead = trimRight(before(), " ");
            isInSolution_ = key == "class" || endsWith(lead, "::") || !lastName(lead).empty();
            if (isInSolution_) listNames_.clear();  // it has its own variables
        }
        if (listNames_.count(name) != 0 && (changesList(after) || name == target_)) {
            refuse(line_, "a list is changed here, after it was written out");
        }

        const bool isArgument = key == "beginword" || key == "endword" || key == "wordlist";
        const bool isAssigned = isArgument && !isInCode_ && (assigns(after) || callsMethod(after));
        if (isAssigned || (isArgument && !next_.isAssigned)) endStatement();
        if (next_.name == Argument::Unnamed) next_ = {argumentNamed(key), isAssigned, line_};
        if (assigns(after) && !startsWith(after, "::"))
            earlierTarget_ = std::exchange(target_, name);
        return isInCode_ ? 0 : takeHeading(key, after);
    }

    size_t takeHeading(const std::string& key, std::string_view after) {
        const bool isNote = key == "note" && startsWith(after, "\"");
        if (isNote || key == "timelimitms" || key == "memorylimitmb") {
            refuse(line_, "a note or a limit is read only from valid JSON");
        }
        const bool isExpected = startsWith(key, "expected") || key == "预期结果";
        if (!isExpected && key != "output" && key != "输出") return 0;
        const Match answers = matchAnswers(after);
        if (answers.size > 0) {
            tokens_.push_back({isExpected ? Kind::Expected : Kind::Output, line_, answers.words});
        }
        return answers.size;
    }

    // A name waits for its value until its statement ends. A line that ends in = goes on.
    size_t takePunctuation() {
        const size_t blanks = rest_.size() - trimLeft(rest_, " \t\n").size();
        if (blanks == 0) {
            if (rest_[0] == ',' || rest_[0] == ';') endStatement();
            next_.followsWord &= rest_[0] == ',';
            return 1;
        }
        const bool goesOn =
            !before().empty() && contains("=:(", before().substr(before().size() - 1));
        if (contains(rest_.substr(0, blanks), "\n") && !goesOn) endStatement();
        return blanks;
    }

    // A name that was promised a value must have got it by now.
    void endStatement() {
        if (next_.isAssigned) {
            refuse(next_.nameLine, "a name here is changed, or has no value that can be read");
        }
        next_.name = Argument::Unnamed;
        target_ = {};
    }

    void refuse(size_t line, const std::string& reason) {
        if (!error_) error_ = {line, reason};
    }

    // Where a case's list is due it still counts as one, so that the text is seen to hold a case.
    void refuseList(const std::string& reason) {
        refuse(line_, reason);
        if (next_.followsWord || next_.isAssigned) tokens_.push_back({Kind::List, line_});
    }

    // Whether what comes next is inside a sentence or an expression. It is not if it starts its
    // line, or follows a case's list or an argument's name.
    bool isInProse() const {
        const std::string_view beforeMargin = trimRight(before(), " \t/*#>-");
        if (beforeMargin.empty() || endsWith(beforeMargin, "\n") || next_.isAssigned) return false;
        const std::string_view lead = trimRight(before(), " \t=:*");
        if (lead.size() == listEnd_) return false;
        const std::string_view sign = trim(before().substr(lead.size()));
        const std::string key = normalizeKey(lastName(lead));
        if (key.empty() || sign == "==" || next_.name == Argument::Unnamed) return true;
        return sign.empty() &&
               (argumentNamed(key) == Argument::Unnamed || key == "from" || key == "to");
    }

    bool isAfterCase() const { return !tokens_.empty() && tokens_.back().kind == Kind::List; }

    // Code is full of empty brackets.
    bool isList(const Match& list) const {
        return list.size > 0 && (!list.words.empty() || next_.followsWord || next_.isAssigned);
    }

    std::string_view before() const { return text_.substr(0, text_.size() - rest_.size()); }

    // What is known of the next value.
    struct Next {
        Argument name = Argument::Unnamed;
        bool isAssigned = false;
        size_t nameLine = 0;
        bool followsWord = false;
    };

    const std::string_view text_;
    const size_t unclosedList_ = findUnclosedList(text_);
    std::string_view rest_ = text_;
    size_t line_ = 1;
    size_t listEnd_ = 0;  // if the last value was a list
    Tokens tokens_;
    std::optional<TextError> error_;
    Next next_;
    std::string_view target_;         // the name that this statement gives a value
    std::string_view earlierTarget_;  // the w of "w: List = ", where the type looks like that name
    std::set<std::string_view> listNames_;
    // From a class or ladderLength to the next case. The names there need no value.
    bool isInCode_ = false;
    bool isInSolution_ = false;  // that code defines ladderLength, and does not only call it
};

}  // namespace

ScannedText scanTokens(std::string_view cleanText) { return Scanner(cleanText).scan(); }
