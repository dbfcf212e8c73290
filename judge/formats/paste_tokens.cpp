#include "formats/paste_tokens.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace {

constexpr std::string_view blanks = " \t\n";

constexpr std::array<std::pair<std::string_view, Token>, 22> labels{{
    {"beginword", Token::BeginWord},
    {"begin_word", Token::BeginWord},
    {"endword", Token::EndWord},
    {"end_word", Token::EndWord},
    {"wordlist", Token::WordList},
    {"word_list", Token::WordList},
    {"input", Token::Input},
    {"last executed input", Token::Input},
    {"输入", Token::Input},
    {"最后执行的输入", Token::Input},
    {"output", Token::Output},
    {"输出", Token::Output},
    {"expected output", Token::Expected},
    {"expected answer", Token::Expected},
    {"expected", Token::Expected},
    {"预期结果", Token::Expected},
    {"explanation", Token::Prose},
    {"解释", Token::Prose},
    {"runtime error", Token::Prose},
    {"执行出错", Token::Prose},
    {"stdout", Token::Prints},
    {"标准输出", Token::Prints},
}};

bool startsWithAnyCase(std::string_view text, std::string_view lowerPrefix) {
    return text.size() >= lowerPrefix.size() &&
           std::equal(lowerPrefix.begin(), lowerPrefix.end(), text.begin(), [](char lower, char c) {
               return lower == c || (c >= 'A' && c <= 'Z' && lower == c - 'A' + 'a');
           });
}

// Prose quotes words too, but no line of it opens with two and then a list.
bool startsWithBareCase(std::string_view text) {
    for (int word = 0; word < 2; ++word) {
        const size_t close = startsWith(text, "\"") ? text.find('"', 1) : std::string_view::npos;
        if (close == std::string_view::npos) return false;
        text = withoutLeading(text.substr(close + 1), " \t\n,");
    }
    return startsWith(text, "[");
}

}  // namespace

std::string PasteScanner::line() const {
    return lineAt(text_, text_.find_last_not_of(blanks, at_ - 1));
}

Token PasteScanner::next() {
    while (skipAny(blanks), at_ < text_.size()) {
        if (skipping_ == Token::Prose && startsWithBareCase(rest()) && opensLine(at_)) {
            skipping_.reset();
        }
        const size_t start = at_;
        const std::optional<Token> label = takeLabel();
        if (label && (!skipping_ || endsSkipping(*label, start))) {
            skipping_ = label == Token::Prose || label == Token::Prints ? label : std::nullopt;
            return *label;
        }
        if (label) continue;
        if (const auto value = skipping_ ? std::nullopt : takeValue()) return *value;
        if (const auto other = takeOther(); other && !skipping_) return *other;
    }
    return Token::End;
}

std::optional<Token> PasteScanner::takeOther() {
    const char first = text_[at_++];
    if (first == ';') return Token::Semicolon;
    if (first == '(' || first == ')' || first == '{' || first == '}') return Token::Bracket;
    if (!isAlphanumeric(first)) return std::nullopt;
    // The rest of a plain word, with the apostrophe of "can't".
    while (isAlphanumeric(text_[at_]) || (text_[at_] == '"' && isAlphanumeric(text_[at_ + 1]))) {
        ++at_;
    }
    return Token::OtherWord;
}

std::optional<Token> PasteScanner::takeLabel() {
    for (const auto& [name, token] : labels) {
        if (!startsWithAnyCase(rest(), name)) continue;
        const auto following = static_cast<unsigned char>(text_[at_ + name.size()]);
        if (isAlphanumeric(name.back()) && std::isalpha(following) != 0) continue;
        at_ += name.size();
        const bool hasRemark = token >= Token::Output && startsWith(rest(), " (");  // "(12 ms)"
        const size_t close = hasRemark ? rest().substr(0, 40).find("):") : std::string::npos;
        if (close != std::string::npos) at_ += close + 1;
        return token;
    }
    return std::nullopt;
}

// Prose and prints can hold anything, so there a label counts only where it stands as a heading
// does: with nothing after it on its line but a number or a new input.
bool PasteScanner::endsSkipping(Token label, size_t labelStart) const {
    const std::string_view after = withoutLeading(rest(), " \t:*`=-0123456789");
    const bool opensInput = label == Token::Input || label == Token::BeginWord;
    if (opensInput && skipping_ == Token::Prose && startsWith(after, "\"")) return true;
    if (label < Token::Input) return false;
    if (label == Token::Input && startsWithAnyCase(after, "begin")) return true;
    return opensLine(labelStart) && (after.empty() || after[0] == '\n');
}

// Only while skipping, when a heading stands somewhere before `position`. A tick may come first.
bool PasteScanner::opensLine(size_t position) const {
    const auto isMark = [](char c) { return c == ' ' || c == '\t' || c == '*' || (c & 0x80) != 0; };
    constexpr size_t mostMarks = 12;
    size_t start = position;
    while (start > 0 && position - start < mostMarks && isMark(text_[start - 1])) --start;
    return start == 0 || text_[start - 1] == '\n';
}

// Any other quote, such as one around a key or a whole case, is only punctuation.
bool PasteScanner::opensWord() const {
    if (text_[at_] != '"') return false;
    const bool standsApart = at_ == 0 || contains(" \t\n", text_.substr(at_ - 1, 1));
    const size_t close = text_.find_first_of("\" \t,=:;()[]", at_ + 1);
    if (close == at_ + 1) {
        return standsApart && text_[close] == '"' && contains(" \t\n,", text_.substr(close + 1, 1));
    }
    if (at_ + 1 == text_.size()) return standsApart;
    const bool isSpelled = isAlphanumeric(text_[at_ + 1]) || (text_[at_ + 1] & 0x80) != 0;
    if (close == std::string::npos) return isSpelled;
    return isSpelled && text_[close] == '"' && text_[close + 1] != ':';
}

// Not an index, as in seen["hit"], nor a list that holds the whole case.
bool PasteScanner::opensList() const {
    if (text_[at_] != '[') return false;
    if (at_ > 0 && (isAlphanumeric(text_[at_ - 1]) || text_[at_ - 1] == ']')) return false;
    const size_t first = text_.find_first_not_of(blanks, at_ + 1);
    if (first == std::string::npos || text_[first] == ']') return true;
    const size_t bracket = text_.find_first_of("[]\n", first);
    return text_[first] == '"' && (bracket == std::string::npos || text_[bracket] != '[');
}

std::optional<Token> PasteScanner::takeValue() {
    if (opensWord()) {
        value_ = takeWord();
        return Token::Word;
    }
    if (opensList()) return takeWords();
    const size_t start = at_;
    if (text_[at_] == '-') ++at_;
    if (std::isdigit(static_cast<unsigned char>(text_[at_])) == 0) {
        at_ = start;
        return std::nullopt;
    }
    skipAny("0123456789.");
    value_ = text_.substr(start, at_ - start);
    return Token::Number;
}

// A line break inside a word is the wrapping of a long line.
std::string PasteScanner::takeWord() {
    const size_t close = text_.find('"', ++at_);
    if (close == std::string::npos) {
        throw Refusal("the text is cut off inside the word " + inQuotes(trimmed(rest())) +
                      "; copy all of it");
    }
    std::string word = text_.substr(at_, close - at_);
    word.erase(std::remove(word.begin(), word.end(), '\n'), word.end());
    at_ = close + 1;
    return word;
}

Token PasteScanner::takeWords() {
    list_.clear();
    for (++at_; skipAny(" \t\n,"), text_[at_] == '"';) {
        if (list_.size() == maxWords) {
            throw Refusal("wordList is over the limit of " + counted(maxWords, "word"));
        }
        list_.push_back(takeWord());
    }
    if (text_[at_] == ']') {
        ++at_;
        return Token::List;
    }
    const std::string found = rest().empty()
                                  ? "the text ends"
                                  : inQuotes(rest().substr(0, rest().find('\n'))) + " stands";
    value_ = "wordList is cut off after " + counted(list_.size(), "word") + ": " + found +
             " where a quoted word or ] should be; copy the whole list";
    if (rest().empty()) throw Refusal(value_);
    return Token::BrokenList;
}

void PasteScanner::skipAny(std::string_view characters) {
    at_ = std::min(text_.find_first_not_of(characters, at_), text_.size());
}
