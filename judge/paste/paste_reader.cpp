#include "paste/paste_reader.h"

#include "formats/case_object.h"
#include "paste/text_scanner.h"
#include "support/numbers.h"
#include "support/quoting.h"
#include "support/text.h"

namespace {

// Three tokens in a row that may be a case.
struct Triple {
    size_t first;
    const Token* beginWord;
    const Token* endWord;
    bool isTight;  // nothing but their names stands between them
    bool isNamed;
};

struct FoundCase {
    Case entry;
    const Token* output = nullptr;  // in a Wrong Answer panel, the user's own answer
    const Token* expected = nullptr;

    bool isAnswered() const { return entry.expected || output != nullptr || expected != nullptr; }
};

bool isBare(const Token& token) { return token.textBefore == 0 && token.name == Argument::Unnamed; }

class PasteReader {
public:
    explicit PasteReader(const Findings& findings) : findings_(findings) {}

    CaseSet read() {
        for (; at_ < tokens_.size(); ++at_) take(tokens_[at_]);
        CaseSet set;
        for (FoundCase& found : cases_) {
            const Token* const answer = found.expected != nullptr ? found.expected : found.output;
            if (answer != nullptr && !found.entry.expected) found.entry.expected = valueOf(*answer);
            set.cases.push_back(std::move(found.entry));
        }
        if (!leftOut_.empty()) set.warnings.push_back("left out " + listed(leftOut_));
        return set;
    }

private:
    void take(const Token& token) {
        if (isList(token) && takeCaseAtList()) return;
        if (token.kind == Kind::WholeCase) return addCase(*token.wholeCase, at_);
        if (token.kind == Kind::Output || token.kind == Kind::Expected) return takeAnswers(token);
        if (token.kind == Kind::End) refuseIfCutOff(token);
        if (token.isAside || token.kind == Kind::Number || token.kind == Kind::Closer) return;

        isInReach_ = false;
        if (token.kind == Kind::Fault) refuse(token, token.text);
        if (token.kind == Kind::End || token.kind == Kind::Input) startInput(token);
        if (isList(token) && isMissed(token)) leaveOut(token, "a list");
    }

    void startInput(const Token& next) {
        if (input_ != nullptr) {
            const bool isRepeated = input_ == &tokens_[at_ - 1] && next.textBefore == 0;
            if (!isRepeated || next.kind == Kind::End) leaveOut(*input_, "an Input");
        }
        input_ = &next;
        firstAwaiting_ = cases_.size();
    }

    // The words stand before the list, or else all three are named.
    std::optional<Triple> argumentsFrom(size_t first) const {
        if (first < firstFree_ || first > at_ || first + 2 >= tokens_.size()) return std::nullopt;
        const Token* a = &tokens_[first == at_ ? first + 1 : first];
        const Token* b = &tokens_[first + 2 == at_ ? first + 1 : first + 2];
        if (a->kind != Kind::Word || b->kind != Kind::Word) return std::nullopt;
        const bool isNamed = a->name != Argument::Unnamed && b->name != Argument::Unnamed;
        if ((isNamed && a->name == b->name) || (!isNamed && first + 2 != at_)) return std::nullopt;
        const bool isTight = tokens_[first + 1].textBefore + tokens_[first + 2].textBefore == 0;
        const bool isTurned =
            b->name == Argument::BeginWord || (a->name == Argument::EndWord && !isBare(*b));
        if (isTurned) std::swap(a, b);
        return Triple{first, a, b, isTight, isNamed};
    }

    bool isPairBeforeList(size_t first) const {
        return first + 2 == at_ && tokens_[first + 1].textBefore == 0;
    }

    std::optional<Triple> argumentsAroundList() const {
        std::optional<Triple> best;
        for (const size_t first : {at_ - 2, at_ - 1, at_}) {
            const std::optional<Triple> found = argumentsFrom(first);
            if (!found) continue;
            if (!best || found->isTight) best = found;
            if (found->isTight || isPairBeforeList(first)) break;
        }
        if (!best || best->isTight) return best;
        // Words that are only near a list may be prose, or may belong to the list before them.
        const bool isInAside =
            (best->beginWord->isAside || tokens_[at_].isAside) && !isPairBeforeList(best->first);
        const Token* const before = best->first > firstFree_ ? &tokens_[best->first - 1] : nullptr;
        const bool followsList = before != nullptr && isList(*before) && !before->isAside;
        const bool isEmpty = tokens_[at_].kind == Kind::List && tokens_[at_].words.empty();
        return isInAside || (!best->isNamed && (followsList || isEmpty)) ? std::nullopt : best;
    }

    bool takeCaseAtList() {
        const Token& list = tokens_[at_];
        const std::optional<Triple> found = argumentsAroundList();
        if (!found || list.kind == Kind::OtherList) return false;
        if (list.words.empty() && list.textBefore > 0 && list.name != Argument::WordList) {
            return false;
        }
        const Puzzle puzzle{found->beginWord->text, found->endWord->text, list.words};
        const auto fault = list.kind == Kind::BrokenList ? list.text : brokenRule(puzzle);
        if (fault && !found->isTight && !found->isNamed) return false;
        if (fault) refuse(list, *fault);

        const size_t first = found->first;
        if (isBare(tokens_[first]) && endsRunOfWords(first - 1)) {
            refuse(list, "more than two quoted words stand before this list");
        }
        const Token& next = tokens_[first + 3];
        if (isList(next) && isBare(next)) refuse(next, "a second list follows the first");
        addCase({puzzle}, first + 2);
        const bool endsRow = next.kind == Kind::Number && tokens_[first + 4].kind == Kind::Closer;
        if (endsRow) cases_.back().output = &next;
        return true;
    }

    // Whether it is the last of some words that prose has not merely quoted.
    bool endsRunOfWords(size_t index) const {
        const auto isFreeWord = [&](size_t at) {
            return at >= firstFree_ && at < at_ && tokens_[at].kind == Kind::Word &&
                   !tokens_[at].isAside;
        };
        size_t first = index;
        while (isFreeWord(first) && tokens_[first].textBefore == 0) {
            if (!isFreeWord(first - 1)) return true;
            --first;
        }
        return false;
    }

    void addCase(const Case& entry, size_t lastToken) {
        if (!cases_.empty() && cases_.back().isAnswered()) firstAwaiting_ = cases_.size();
        cases_.push_back({entry});
        at_ = lastToken;
        firstFree_ = lastToken + 1;
        input_ = nullptr;
        isInReach_ = true;
    }

    // A run of numbers answers as many of the latest cases, in order.
    void takeAnswers(const Token& heading) {
        size_t count = 0;
        while (tokens_[at_ + count + 1].kind == Kind::Number) ++count;
        if (count == 0) return;
        const auto slot = heading.kind == Kind::Output ? &FoundCase::output : &FoundCase::expected;
        const bool isTaken = !isInReach_ || cases_.back().*slot != nullptr;
        if (heading.isAside && (isTaken || cases_.back().isAnswered())) return;
        if (isTaken) {
            return leaveOut(heading, heading.kind == Kind::Output ? "an Output" : "an Expected");
        }
        count = std::min(count, cases_.size() - firstAwaiting_);
        for (size_t i = 0; i < count; ++i) {
            cases_[cases_.size() - count + i].*slot = &tokens_[at_ + 1 + i];
        }
    }

    int valueOf(const Token& answer) const {
        if (const std::optional<int> number = wholeNumber(answer.text)) return *number;
        throw findings_.refusal(answer.line,
                                "the answer " + inQuotes(answer.text) + " is not a whole number");
    }

    void refuseIfCutOff(const Token& end) const {
        if (at_ == 0 || end.textBefore > 1 || tokens_[at_ - 1].isAside) return;
        const Token& last = tokens_[at_ - 1];
        const bool awaitsValue =
            last.kind == Kind::Input || last.kind == Kind::Name || last.kind == Kind::Expected;
        if ((awaitsValue && end.textBefore == 0) || endsRunOfWords(at_ - 1)) {
            throw findings_.refusal(last.line, "the text is cut off here; copy all of it");
        }
    }

    // Code is full of other brackets. Those count that follow an argument, or look like a list.
    bool isMissed(const Token& list) const {
        if (list.kind != Kind::OtherList) {
            return list.kind == Kind::BrokenList || !list.words.empty();
        }
        const bool followsArgument = list.textBefore <= 1 && endsRunOfWords(at_ - 1);
        if (followsArgument) return list.name == Argument::Unnamed || list.words.size() > 1;
        const size_t fewest = list.name == Argument::WordList ? 2 : 3;
        return list.words.size() >= fewest && areOfOneLength(list.words);
    }

    // What follows an Input that gave no case is a part of the same loss.
    void leaveOut(const Token& token, const std::string& what) {
        if (input_ != nullptr || isList(token)) ++lost_;
        leftOut_.push_back(what + " on line " + std::to_string(token.line) + " (case " +
                           std::to_string(cases_.size() + lost_) + ")");
        input_ = nullptr;
        firstAwaiting_ = cases_.size();
        isInReach_ = false;
    }

    [[noreturn]] void refuse(const Token& token, const std::string& reason) const {
        throw findings_.refusal(
            token.line, "in case " + std::to_string(cases_.size() + lost_ + 1) + ", " + reason);
    }

    const Findings& findings_;
    const std::deque<Token>& tokens_ = findings_.tokens;
    size_t at_ = 0;
    size_t firstFree_ = 0;          // the tokens before it belong to cases
    const Token* input_ = nullptr;  // the heading that still waits for its case
    std::vector<FoundCase> cases_;
    size_t firstAwaiting_ = 0;  // of the cases that the next answers are for
    bool isInReach_ = false;    // nothing of another case stands between them and here
    Lines leftOut_;
    size_t lost_ = 0;
};

}  // namespace

CaseSet readPaste(const std::string& text, const std::string& name) {
    Findings findings{name};
    scanText(text, std::nullopt, findings);
    CaseSet set = PasteReader(findings).read();
    const std::string rule =
        R"(a case is two quoted words and then a list, as in "hit" "hot" ["hot"])";
    if (set.cases.empty()) {
        throw Refusal(name + ": holds no case; " + joined(set.warnings + Lines{rule}, "; "));
    }
    for (std::string& warning : set.warnings) warning = name + ": " + warning + "; " + rule;
    const Lines unknownKeys(findings.unknownKeys.begin(), findings.unknownKeys.end());
    for (const std::string& key : firstFew(unknownKeys, mostKeyWarnings)) {
        set.warnings.push_back(name + ": " + unknownKeyWarning(key));
    }
    for (size_t i = 0; i < set.cases.size(); ++i) {
        set.cases[i].name = set.cases.size() == 1 ? name : name + "#" + std::to_string(i + 1);
    }
    return set;
}
