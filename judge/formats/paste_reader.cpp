#include <algorithm>

#include "formats/formats.h"
#include "formats/paste_tokens.h"

namespace {

// More other words than this, or a bracket, and what follows has nothing to do with what came
// before.
constexpr size_t longestName = 3;

// The arguments seen so far of the case that is being read.
struct Draft {
    std::optional<std::string> beginWord;
    std::optional<std::string> endWord;
    std::optional<Words> wordList;
    bool hasSurplusWord = false;
    bool isNamed = false;       // its first value stands under an argument's name
    bool followsInput = false;  // it stands under an Input heading
    bool isInCode = false;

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
        while (previous_ != Token::End) {
            const Token token = scanner_.next();
            if (token == Token::OtherWord || (token == Token::Number && !takeAnswer())) {
                ++gap_;
            } else if (token == Token::Semicolon || token == Token::Bracket) {
                if (token == Token::Bracket) gap_ += longestName + 1;
                draft_.isInCode = draft_.isStarted();
                answerIsFinal_ = expected_ || output_;
            } else {
                take(token);
            }
        }
        settleAnswer();
        return std::move(cases_);
    }

    std::string line() const { return scanner_.line(); }

private:
    void take(Token token) {
        const bool isName = token >= Token::BeginWord && token <= Token::WordList;
        if (isName && gap_ > longestName && !draft_.isNamed) endDraft();
        if (token < Token::Number) takeArgument(token);
        if (token >= Token::Input) takeHeading(token);
        underInput_ = token == Token::Input || (isName && follows(Token::Input));
        previous_ = token;
        gap_ = 0;
    }

    bool follows(Token label) const { return previous_ == label && gap_ <= longestName; }

    // A word goes where the name before it says, or else in the first free place.
    void takeArgument(Token token) {
        const bool isWord = token == Token::Word;
        const bool isNamed = isWord ? follows(Token::BeginWord) || follows(Token::EndWord)
                                    : follows(Token::WordList);
        if (!isNamed && gap_ > longestName) endDraft();
        if (!draft_.isStarted()) {
            draft_.isNamed = isNamed;
            draft_.followsInput = underInput_ && gap_ <= longestName;
        }
        if (isWord) {
            takeWord(isNamed);
        } else if (token == Token::BrokenList) {
            if (isNamed || draft_.endWord) throw Refusal(scanner_.value());
        } else {
            Words list = scanner_.takeList();
            if (list.empty() && !isNamed && !draft_.endWord) return;  // as in queue = []
            if (draft_.wordList) refuseUnlessCode();
            draft_.wordList = std::move(list);
        }
        if (draft_.isComplete()) finishCase();
    }

    void takeWord(bool isNamed) {
        const bool isEnd = isNamed ? previous_ == Token::EndWord : draft_.beginWord.has_value();
        std::optional<std::string>& place = isEnd ? draft_.endWord : draft_.beginWord;
        if (draft_.wordList && !isNamed) refuseDraft();
        if (place && isNamed) refuseUnlessCode();
        draft_.hasSurplusWord |= place.has_value();
        place = scanner_.value();
    }

    void finishCase() {
        if (draft_.hasSurplusWord) {
            throw Refusal(
                "more than two quoted words stand before this list; a case has beginWord, endWord "
                "and wordList");
        }
        settleAnswer();
        Case entry{{draft_.beginWord.value_or(""), draft_.endWord.value_or(""),
                    std::move(draft_.wordList).value_or(Words())}};
        if (const auto rule = brokenRule(entry.puzzle)) throw Refusal(*rule);
        cases_.push_back(std::move(entry));
        draft_ = {};
    }

    // Whether the number is one.
    bool takeAnswer() {
        if (answerIsFinal_ || !(follows(Token::Expected) || follows(Token::Output))) return false;
        (previous_ == Token::Expected ? expected_ : output_) = scanner_.value();
        return true;
    }

    void takeHeading(Token heading) {
        const bool stopsShort = gap_ <= 1 && !draft_.isInCode;
        if (heading == Token::End && stopsShort) {
            if (previous_ == Token::Input || previous_ == Token::BeginWord) refuseDraft();
            if (previous_ == Token::Expected && gap_ == 0 && !cases_.empty() && !answerIsFinal_) {
                throw Refusal("Expected has no number after it; the text is cut off");
            }
        }
        // Quoted words may stand ahead of the first Input, as in an error message.
        const bool isPreamble = !seenInput_ && cases_.empty() && !draft_.wordList &&
                                (heading == Token::Input || heading == Token::Prose);
        if (isPreamble) draft_ = {};
        if (draft_.isStarted() && stopsShort) refuseDraft();
        endDraft();
        seenInput_ |= heading == Token::Input;
    }

    // Prose and code quote words too. Those are dropped, but a case that was begun is not.
    void endDraft() {
        if (draft_.isStarted() && (draft_.isNamed || draft_.followsInput)) refuseUnlessCode();
        draft_ = {};
    }

    void refuseUnlessCode() {
        if (!draft_.isInCode || (draft_.isNamed && draft_.followsInput)) refuseDraft();
        draft_ = {};
        draft_.isNamed = previous_ >= Token::BeginWord && previous_ <= Token::WordList;
    }

    [[noreturn]] void refuseDraft() const {
        throw Refusal("case " + std::to_string(cases_.size() + 1) + " has no " + draft_.missing() +
                      "; the text is cut off, or is not two quoted words and then a [list]");
    }

    // In a Wrong Answer panel, Output is the user's own answer and Expected the right one.
    void settleAnswer() {
        const std::optional<std::string> given = expected_ ? expected_ : output_;
        expected_ = output_ = std::nullopt;
        answerIsFinal_ = false;
        if (!given || cases_.empty()) return;
        const std::optional<int> answer = wholeNumber(*given);
        if (!answer) throw Refusal("the answer " + inQuotes(*given) + " is not a whole number");
        cases_.back().expected = answer;
    }

    PasteScanner scanner_;
    Cases cases_;
    Draft draft_;
    Token previous_ = Token::Prose;  // the last value, name or heading
    size_t gap_ = 0;                 // and the other words since
    bool underInput_ = false;
    bool seenInput_ = false;
    std::optional<std::string> expected_;  // both of the last complete case
    std::optional<std::string> output_;
    bool answerIsFinal_ = false;  // code has followed it, and may have an `expected` of its own
};

enum class Lineage { OwnLines, InsideJson };

void readPassage(const std::string& text, const std::string& name, Lineage lineage, Cases& cases) {
    PasteReader reader(withoutCopyingNoise(text, InStrings::Clean));
    try {
        for (Case& entry : reader.read()) cases.push_back(std::move(entry));
    } catch (const Refusal& refusal) {
        const std::string place = lineage == Lineage::OwnLines ? reader.line() : "inside its JSON";
        throw Refusal(name + ", " + place + ": " + refusal.what());
    }
}

std::string_view withoutLeadingComments(std::string_view text, std::string_view alsoSkipped) {
    for (;;) {
        text = withoutLeading(text, alsoSkipped);
        const std::string_view end = startsWith(text, "//")   ? "\n"
                                     : startsWith(text, "/*") ? "*/"
                                                              : "";
        if (end.empty() || !contains(text, end)) return text;
        text.remove_prefix(text.find(end) + end.size());
    }
}

// An object with a quoted key, or an array that starts with one.
bool isJson(std::string_view text) {
    text = withoutLeadingComments(text, " \t\n[");
    return startsWith(text, "{") &&
           startsWith(withoutLeadingComments(text.substr(1), " \t\n"), "\"");
}

// JSON Lines become an array, on the same lines. No other JSON has a line of { after one of }.
std::string asOneDocument(const std::string& json) {
    std::string joinedUp;
    size_t copied = 0;
    for (size_t end = json.find('}'); end != std::string::npos; end = json.find('}', end + 1)) {
        const std::string_view rest = withoutLeading(std::string_view(json).substr(end + 1), " \t");
        if (!startsWith(rest, "\n") || !startsWith(withoutLeading(rest, " \t\n"), "{")) continue;
        joinedUp += json.substr(copied, end + 1 - copied) + ",";
        copied = end + 1;
    }
    return copied == 0 ? json : "[" + joinedUp + json.substr(copied) + "]";
}

// A case file is read as one, so that it keeps its notes and limits.
CaseSet readPastedJson(const std::string& json, const std::string& name) {
    CaseSet set;
    try {
        set = readJsonCases(json, name);
        const auto isAnswered = [](const Case& entry) { return entry.expected.has_value(); };
        if (set.warnings.empty() || std::all_of(set.cases.begin(), set.cases.end(), isAnswered)) {
            return set;
        }
    } catch (const OtherShape&) {
        set = {};
    }
    Cases found;
    for (const std::string& passage : passagesInJson(json, name)) {
        readPassage(passage, name, Lineage::InsideJson, found);
    }
    if (set.cases.size() != found.size()) return {found, {}, {}, {}};
    for (size_t i = 0; i < found.size(); ++i) {  // an unknown key may hold the answer
        if (set.cases[i].expected || !found[i].expected) continue;
        set.cases[i].expected = found[i].expected;
        set.warnings.clear();
    }
    return set;
}

}  // namespace

CaseSet readPaste(const std::string& text, const std::string& name) {
    CaseSet set;
    if (const std::string json = withoutCopyingNoise(text, InStrings::LeaveAlone); isJson(json)) {
        set = readPastedJson(asOneDocument(json), name);
    } else {
        readPassage(text, name, Lineage::OwnLines, set.cases);
    }
    if (set.cases.empty()) {
        throw Refusal(
            name +
            R"(: holds no case. A case is two quoted words and then a list in square brackets, as in "hit" "hot" ["hot"])");
    }
    for (size_t i = 0; i < set.cases.size(); ++i) {
        set.cases[i].name = set.cases.size() == 1 ? name : name + "#" + std::to_string(i + 1);
    }
    return set;
}
