// Stage 3: of the tokens that no case used, which look like part of one, and which are only code.
#include "paste/stages.h"

namespace {

bool arePair(const std::string& a, const std::string& b) { return a.size() == b.size() && a != b; }

// Code has lists of names too, but they are seldom one letter apart.
bool looksLikeLadder(const Words& words) {
    constexpr size_t fewest = 3;
    constexpr size_t wordsCompared = 100;
    if (words.size() < fewest || words[0].size() < fewest || !areOfOneLength(words)) return false;
    const Words first = takeFirst(words, wordsCompared);
    const auto hasNeighbour = [&](const std::string& word) {
        return countIf(first, [&](const std::string& other) {
                   return lettersApart(word, other) == 1;
               }) > 0;
    };
    return words.size() > 2 * fewest || countIf(first, hasNeighbour) > 0;
}

class Account {
public:
    Account(const Tokens& tokens, const std::vector<Use>& uses) : tokens_(tokens), uses_(uses) {}

    // Such as "a list"; empty for a token that nobody would miss.
    std::string describe(size_t at) const {
        const Token& token = tokens_[at];
        if (token.isList()) return isMissedList(at) ? "a list" : "";
        if (token.isAside) return "";
        if (token.kind == Kind::Input) return "an Input";
        if (token.isAnswerHeading() && tokens_[at + 1].kind == Kind::Number) {
            return token.kind == Kind::Output ? "an Output" : "an Expected";
        }
        if ((token.kind == Kind::Word && token.naming == Naming::Exact) || startsUnquotedCase(at)) {
            return token.name == Argument::BeginWord ? "a beginWord" : "an endWord";
        }
        return startsPair(at) ? "two words" : "";
    }

private:
    bool isMissedList(size_t at) const {
        const Token& list = tokens_[at];
        const Words& words = list.words;
        const bool isBroken = list.kind == Kind::BrokenList;
        if (words.empty() && !isBroken) return false;
        if (list.brackets == Brackets::OfCall && words.size() == 1) return false;
        const bool isQuoted = list.kind != Kind::UnquotedList;
        const bool followsArguments = list.textBefore <= 1 && isFreeWord(at - 1) &&
                                      isFreeWord(at - 2) && tokens_[at - 1].textBefore == 0;
        if (followsArguments && (isQuoted || words.size() > 1 || list.name == Argument::Unnamed)) {
            return true;
        }
        if (list.isAside) return false;
        if (isQuoted && (isBroken || list.naming == Naming::Exact)) return true;
        if (isQuoted && list.brackets == Brackets::Square && areOfOneLength(words)) return true;
        return looksLikeLadder(words) ||
               (list.naming == Naming::Exact && words.size() > 1 && areOfOneLength(words));
    }

    // As in YAML. In code, these names are followed by a type, which is the same for both.
    bool startsUnquotedCase(size_t at) const {
        const Token& first = tokens_[at];
        if (first.kind != Kind::Name || first.name == Argument::WordList) return false;
        const Token& second = tokens_[at + 1];
        if (second.kind != Kind::Name || second.name == first.name ||
            !arePair(first.text, second.text)) {
            return false;
        }
        return first.naming == Naming::Exact || tokens_[at + 2].name == Argument::WordList;
    }

    // Not two letters, nor all the arguments of a call, which are common in code.
    bool startsPair(size_t at) const {
        if (!isFreeWord(at) || !isFreeWord(at + 1)) return false;
        const bool startsRow = tokens_[at].opensString;
        if (isFreeWord(at - 1) && !startsRow) return false;
        const Token& second = tokens_[at + 1];
        const Token& next = tokens_[at + 2];
        const bool areNamed =
            tokens_[at].naming >= Naming::Synonym && second.naming >= Naming::Synonym;
        const bool mayBeCode = (second.text.size() == 1 && !startsRow) || second.textBefore > 0 ||
                               (next.kind == Kind::Closer && next.textBefore == 0);
        return arePair(tokens_[at].text, second.text) && (areNamed || !mayBeCode);
    }

    bool isFreeWord(size_t at) const {
        return at < uses_.size() && uses_[at] == Use::Free && tokens_[at].kind == Kind::Word;
    }

    const Tokens& tokens_;
    const std::vector<Use>& uses_;
};

}  // namespace

Lines describeLeftovers(const Tokens& tokens, const std::vector<Use>& uses) {
    const Account account(tokens, uses);
    Lines leftOut;
    Lines ambiguous;
    size_t lastLine = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const std::string line = std::to_string(tokens[at].line);
        if (uses[at] == Use::Ambiguous) ambiguous.push_back(line);
        if (uses[at] == Use::Used || uses[at] == Use::Ambiguous || tokens[at].line == lastLine) {
            continue;
        }
        const std::string part = account.describe(at);
        if (part.empty()) continue;
        leftOut.push_back(part + " on line " + line);
        lastLine = tokens[at].line;
    }
    Lines warnings;
    if (!leftOut.empty()) {
        warnings.push_back("left out " + joinFirstFew(leftOut) + "; " + whatACaseIs);
    }
    if (!ambiguous.empty()) {
        warnings.push_back("left out the answers on lines " + joinFirstFew(ambiguous) +
                           ": each could be for the case before it or the case after it");
    }
    return warnings;
}
