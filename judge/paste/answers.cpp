// Stage 2: which answer goes with which case. It is the case before, unless that has one already
// or there is none; then it is the case after.
#include "paste/stages.h"

namespace {

class AnswerMatcher {
public:
    AnswerMatcher(Reading reading, const Tokens& tokens)
        : reading_(std::move(reading)), tokens_(tokens) {}

    Reading match() {
        for (size_t at = 0; at < tokens_.size(); ++at) {
            if (answers_.size() < reading_.cases.size() &&
                reading_.cases[answers_.size()].first == at) {
                startCase();
            }
            if (tokens_[at].isAnswerHeading()) {
                takeHeading(at);
            } else if (reading_.uses[at] == Use::Free && !tokens_[at].isAside) {
                pass(at);
            }
        }
        for (size_t i = 0; i < answers_.size(); ++i) {
            giveAnswer(reading_.cases[i].entry, answers_[i]);
        }
        return std::move(reading_);
    }

private:
    struct Answers {
        std::map<Kind, size_t> numbers{};  // the tokens, by their heading
        std::vector<size_t> headingsBefore{};
    };

    void startCase() {
        if (!answers_.empty() && isAnswered(answers_.size() - 1)) firstAwaiting_ = answers_.size();
        Answers answers;
        for (const auto& [kind, heading] : std::exchange(waiting_, {})) {
            answers.numbers[kind] = heading + 1;
            answers.headingsBefore.push_back(heading);
            reading_.uses[heading] = Use::Used;
        }
        const size_t last = reading_.cases[answers_.size()].last;
        const bool endsRow =
            tokens_[last + 1].kind == Kind::Number && tokens_[last + 2].kind == Kind::Closer;
        if (endsRow) answers.numbers[Kind::Output] = last + 1;
        answers_.push_back(answers);
        if (input_) reading_.uses[*input_] = Use::Used;
        input_.reset();
        isInReach_ = true;
        followsLoss_ = false;
        isContested_ = false;
    }

    // Several numbers answer as many of the latest cases, in order.
    void takeHeading(size_t at) {
        const Token& heading = tokens_[at];
        size_t count = 0;
        while (tokens_[at + count + 1].kind == Kind::Number) ++count;
        if (count == 0) return;
        const bool followsEarlyAnswer = isInReach_ && !answers_.back().headingsBefore.empty();
        const bool goesBack = isInReach_ && !followsEarlyAnswer &&
                              answers_.back().numbers.count(heading.kind) == 0 &&
                              !(heading.isAside && isAnswered(answers_.size() - 1));
        if (!goesBack) {
            if (!followsLoss_ && count == 1) waiting_[heading.kind] = at;
            isContested_ |= followsEarlyAnswer && !heading.isAside;
            return;
        }
        count = std::min(count, answers_.size() - firstAwaiting_);
        for (size_t i = 0; i < count; ++i) {
            answers_[answers_.size() - count + i].numbers[heading.kind] = at + 1 + i;
        }
        reading_.uses[at] = Use::Used;
    }

    // Something that is in no case.
    void pass(size_t at) {
        const Token& token = tokens_[at];
        const bool isLoss = token.isList() || token.name != Argument::Unnamed;
        if (isLoss || token.kind == Kind::End || token.text == "}") dropWaiting();
        if (token.kind == Kind::Number || token.kind == Kind::Closer) return;
        isInReach_ = false;
        if (token.kind == Kind::Brace || token.kind == Kind::Object) followsLoss_ = false;
        if (token.kind == Kind::Input) startInput(at);
        if (!isLoss && token.kind != Kind::Input) return;
        followsLoss_ = true;
        firstAwaiting_ = answers_.size();
    }

    void startInput(size_t at) {
        const bool isRepeated = input_ == at - 1 && tokens_[at].textBefore == 0;
        if (isRepeated) reading_.uses[at - 1] = Use::Used;
        input_ = at;
    }

    // With one answer too many, those that were read as standing before their cases may as well
    // stand after them. Then none is used.
    void dropWaiting() {
        const std::map<Kind, size_t> dropped = std::exchange(waiting_, {});
        if (!std::exchange(isContested_, false)) return;
        for (const auto& [kind, heading] : dropped) reading_.uses[heading] = Use::Ambiguous;
        for (auto answers = answers_.rbegin();
             answers != answers_.rend() && !answers->headingsBefore.empty(); ++answers) {
            for (const size_t heading : answers->headingsBefore) {
                reading_.uses[heading] = Use::Ambiguous;
            }
            *answers = {};
        }
    }

    bool isAnswered(size_t index) const {
        return reading_.cases[index].entry.expected || !answers_[index].numbers.empty();
    }

    // In a Wrong Answer panel, Output is the user's own answer, so Expected comes first.
    void giveAnswer(Case& entry, const Answers& answers) const {
        if (entry.expected || answers.numbers.empty()) return;
        const Kind kind =
            answers.numbers.count(Kind::Expected) != 0 ? Kind::Expected : Kind::Output;
        const Token& number = tokens_[answers.numbers.at(kind)];
        entry.expected = parseInteger(number.text);
        if (!entry.expected) {
            throw PasteError{number.line,
                             "the answer " + quote(number.text) + " is not a whole number"};
        }
    }

    Reading reading_;
    const Tokens& tokens_;
    std::vector<Answers> answers_;    // one for each case so far
    std::map<Kind, size_t> waiting_;  // headings for the next case
    std::optional<size_t> input_;     // the heading that still waits for its case
    size_t firstAwaiting_ = 0;        // of the cases that several numbers may answer
    bool isInReach_ = false;    // nothing of another case stands between the last case and here
    bool followsLoss_ = false;  // an answer here is for a case that could not be read
    bool isContested_ = false;  // the last case has an answer on both sides
};

}  // namespace

Reading withAnswers(Reading reading, const Tokens& tokens) {
    return AnswerMatcher(std::move(reading), tokens).match();
}
