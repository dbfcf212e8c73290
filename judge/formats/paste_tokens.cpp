#include "formats/paste_tokens.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "support/refusal.h"
#include "support/text.h"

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
        if (!isAlphanumeric(text_[at_++])) continue;
        // The rest of a plain word, with the apostrophe of "can't".
        while (isAlphanumeric(text_[at_]) ||
               (text_[at_] == '"' && isAlphanumeric(text_[at_ + 1]))) {
            ++at_;
        }
    }
    return Token::End;
}

std::optional<Token> PasteScanner::takeLabel() {
    for (const auto& [name, token] : labels) {
        if (!startsWithAnyCase(rest(), name)) continue;
        const auto following = static_cast<unsigned char>(text_[at_ + name.size()]);
        if (isAlphanumeric(name.back()) && std::isalpha(following) != 0) continue;
        at_ += name.size();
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

// Only while skipping, when a heading stands somewhere before `position`.
bool PasteScanner::opensLine(size_t position) const {
    return text_[text_.find_last_not_of(" \t*#>", position - 1)] == '\n';
}

std::optional<Token> PasteScanner::takeValue() {
    if (text_[at_] == '"') {
        value_ = takeWord();
        return Token::Word;
    }
    if (text_[at_] == '[') {
        const size_t first = text_.find_first_not_of(blanks, at_ + 1);
        const bool isIndexing = at_ > 0 && isAlphanumeric(text_[at_ - 1]);  // as in operator[]
        if (first == std::string::npos || text_[first] == '"' ||
            (text_[first] == ']' && !isIndexing)) {
            takeWords();
            return Token::List;
        }
    }
    const size_t start = at_;
    skipAny("-0123456789.");
    value_ = text_.substr(start, at_ - start);
    return value_.empty() ? std::nullopt : std::optional(Token::Number);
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

void PasteScanner::takeWords() {
    list_.clear();
    for (++at_; skipAny(" \t\n,"), text_[at_] == '"';) {
        if (list_.size() == maxWords) {
            throw Refusal("wordList is over the limit of " + counted(maxWords, "word"));
        }
        list_.push_back(takeWord());
    }
    if (text_[at_] != ']') {
        const std::string found = rest().empty()
                                      ? "the text ends"
                                      : inQuotes(rest().substr(0, rest().find('\n'))) + " stands";
        throw Refusal("wordList is cut off after " + counted(list_.size(), "word") + ": " + found +
                      " where a quoted word or ] should be; copy the whole list");
    }
    ++at_;
}

void PasteScanner::skipAny(std::string_view characters) {
    at_ = std::min(text_.find_first_not_of(characters, at_), text_.size());
}
