#include "formats/formats.h"

#include "formats/paste_tokens.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

// The arguments seen so far of the case that is being read.
struct Draft {
    std::optional<std::string> beginWord;
    std::optional<std::string> endWord;
    std::optional<Words> wordList;

    bool isComplete() const { return beginWord && endWord && wordList; }
    bool isStarted() const { return beginWord || endWord || wordList; }
    std::string missing() const {
        return !beginWord ? "beginWord" : !endWord ? "endWord" : "wordList";
    }
};

class PasteReader {
public:
    explicit PasteReader(std::string text) : scanner_(std::move(text)) {}

    Cases read() {
        for (Token previous = Token::Prose, token = previous; token != Token::End;
             previous = token) {
            token = scanner_.next();
            if (token == Token::Word || token == Token::List) {
                takeArgument(token, previous);
            } else if (token == Token::Number) {
                if (previous == Token::Expected) expected_ = scanner_.value();
                if (previous == Token::Output) output_ = scanner_.value();
            } else if (token >= Token::Input) {
                const bool promisedMore = previous == Token::Input || previous == Token::BeginWord;
                if (token == Token::End && promisedMore) refuseDraft();
                closeDraft(token);
            }
        }
        settleAnswer();
        return std::move(cases_);
    }

    std::string line() const { return scanner_.line(); }

private:
    // A word goes where the name before it says, or else in the first free place.
    void takeArgument(Token token, Token previous) {
        if (token == Token::List) {
            if (draft_.wordList) refuseDraft();
            draft_.wordList = scanner_.takeList();
        } else {
            const bool isEnd =
                previous == Token::EndWord || (previous != Token::BeginWord && draft_.beginWord);
            const bool isNamed = previous == Token::BeginWord || previous == Token::EndWord;
            if (draft_.wordList && !isNamed) refuseDraft();
            std::optional<std::string>& place = isEnd ? draft_.endWord : draft_.beginWord;
            surplusWord_ |= place.has_value();
            place = scanner_.value();
        }
        if (!draft_.isComplete()) return;
        if (surplusWord_) {
            throw Refusal(
                "more than two quoted words stand before this list; a case has beginWord, endWord "
                "and wordList");
        }

        settleAnswer();
        Case entry;
        entry.puzzle = {std::move(*draft_.beginWord), std::move(*draft_.endWord),
                        std::move(*draft_.wordList)};
        if (const auto rule = brokenRule(entry.puzzle)) throw Refusal(*rule);
        cases_.push_back(std::move(entry));
        draft_ = {};
    }

    // Stray quoted words may stand ahead of the first Input, as in an error message. Anywhere else
    // they are part of a case that was cut off.
    void closeDraft(Token heading) {
        const bool isPreamble = !seenInput_ && cases_.empty() && !draft_.wordList &&
                                (heading == Token::Input || heading == Token::Prose);
        if (draft_.isStarted() && !isPreamble) refuseDraft();
        draft_ = {};
        surplusWord_ = false;
        seenInput_ |= heading == Token::Input;
        if (heading == Token::Expected) expected_ = "";
    }

    [[noreturn]] void refuseDraft() const {
        throw Refusal("case " + std::to_string(cases_.size() + 1) + " has no " + draft_.missing() +
                      "; the text is cut off, or its words are not in quotes");
    }

    // In a Wrong Answer panel, Output is the user's own answer and Expected the right one.
    void settleAnswer() {
        const std::optional<std::string> given = expected_ ? expected_ : output_;
        expected_ = output_ = std::nullopt;
        if (!given || cases_.empty()) return;
        if (given->empty()) throw Refusal("Expected has no number after it; the text is cut off");
        const std::optional<int> answer = wholeNumber(*given);
        if (!answer) throw Refusal("the answer " + inQuotes(*given) + " is not a whole number");
        cases_.back().expected = answer;
    }

    PasteScanner scanner_;
    Cases cases_;
    Draft draft_;
    bool surplusWord_ = false;
    bool seenInput_ = false;
    std::optional<std::string> expected_;  // both of the last complete case
    std::optional<std::string> output_;
};

// An object, an array of them, or a comment ahead of either.
bool isJson(std::string_view text) {
    text = withoutLeading(text, " \t\r\n[");
    return startsWith(text, "{") || (startsWith(text, "/") && contains(text, "{"));
}

}  // namespace

CaseSet readPaste(const std::string& text, const std::string& name) {
    std::string clean = withoutCopyingNoise(text, InStrings::Clean);
    if (isJson(clean)) return readJsonCases(withoutCopyingNoise(text, InStrings::LeaveAlone), name);
    PasteReader reader(std::move(clean));
    CaseSet reading;
    try {
        reading.cases = reader.read();
    } catch (const Refusal& refusal) {
        throw Refusal(name + ", " + reader.line() + ": " + refusal.what());
    }
    for (size_t i = 0; i < reading.cases.size(); ++i) {
        reading.cases[i].name =
            reading.cases.size() == 1 ? name : name + "#" + std::to_string(i + 1);
    }
    if (reading.cases.empty()) {
        throw Refusal(
            name +
            R"(: holds no case. A case is two quoted words and a list, as in "hit" "hot" ["hot"])");
    }
    return reading;
}
