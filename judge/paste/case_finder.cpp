// Stage 2: which words go with which list. Names decide first, and then positions.
#include "paste/stages.h"

namespace {

// The tokens of beginWord, endWord and wordList.
struct Triple {
    size_t beginWord;
    size_t endWord;
    size_t list;

    size_t first() const { return std::min({beginWord, endWord, list}); }
    size_t last() const { return std::max({beginWord, endWord, list}); }
};

// The tokens that are inside comments, or those that are outside them. Both end with End.
class Layer {
public:
    Layer(const Tokens& all, bool isComment) : all_(all) {
        for (size_t at = 0; at < all.size(); ++at) {
            if (all[at].isInComment == isComment || at + 1 == all.size()) places_.push_back(at);
        }
    }

    const Token& operator[](size_t at) const { return all_[places_[at]]; }
    size_t size() const { return places_.size(); }
    size_t placeInAll(size_t at) const { return places_[at]; }

private:
    const Tokens& all_;
    std::vector<size_t> places_;
};

using Faults = std::map<size_t, std::string>;  // by token

class CaseFinder {
public:
    explicit CaseFinder(Layer tokens)
        : tokens_(std::move(tokens)), uses_(tokens_.size(), Use::Free) {}

    void findInto(Reading& reading, Faults& faults) {
        takeNamed(Naming::Synonym);
        takeNamed(Naming::InProse);
        for (size_t at = 0; at < tokens_.size(); ++at) {
            if (uses_[at] != Use::Used) takeAt(at);
        }
        for (FoundCase& found : cases_) {
            reading.cases.push_back({std::move(found.entry), tokens_.placeInAll(found.first),
                                     tokens_.placeInAll(found.last)});
        }
        for (size_t at = 0; at < uses_.size(); ++at)
            reading.uses[tokens_.placeInAll(at)] = uses_[at];
        for (const auto& [at, reason] : faults_) faults[tokens_.placeInAll(at)] = reason;
    }

private:
    // Names pair up within a stretch that no heading and no other case breaks.
    void takeNamed(Naming least) {
        std::vector<size_t> named;
        for (size_t at = 0; at < tokens_.size(); ++at) {
            if (!isBorder(at)) {
                if (countsAsNamed(at, least)) named.push_back(at);
                continue;
            }
            // The exact names decide, unless the others give more cases.
            const std::vector<Triple> exact =
                bestGroupsOf(filter(named, [&](size_t name) { return isExact(name); }));
            const std::vector<Triple> all = bestGroupsOf(std::exchange(named, {}));
            for (const Triple& group : all.size() > exact.size() ? all : exact) {
                take(group, /*isSurelyACase=*/isExact(group.beginWord) && isExact(group.endWord) &&
                                isExact(group.list));
            }
        }
    }

    bool isExact(size_t at) const { return tokens_[at].naming == Naming::Exact; }

    bool isBorder(size_t at) const {
        const Kind kind = tokens_[at].kind;
        return uses_[at] != Use::Free || kind == Kind::Object || kind == Kind::WholeCase ||
               kind == Kind::End || (kind == Kind::UnquotedList && isExact(at)) ||
               (kind == Kind::Input && !tokens_[at].isAside);
    }

    bool countsAsNamed(size_t at, Naming least) const {
        const Token& token = tokens_[at];
        if (token.kind == Kind::Name || token.naming < least) return false;
        if (isExact(at)) return true;
        const bool hasOwnWords = token.isList() && followsPair(at) && tokens_[at - 1].isBare();
        return !hasOwnWords;
    }

    // A name that comes again starts the next case.
    std::vector<Triple> groupsOf(const std::vector<size_t>& named) const {
        std::vector<Triple> groups;
        std::map<Argument, size_t> group;
        for (const size_t at : named) {
            if (group.count(tokens_[at].name) != 0) group.clear();
            group[tokens_[at].name] = at;
            if (group.size() < 3) continue;
            groups.push_back(
                {group[Argument::BeginWord], group[Argument::EndWord], group[Argument::WordList]});
            group.clear();
        }
        return groups;
    }

    // A stray name at one end would shift every case, so they are grouped from both ends. More
    // cases win, and then more that have their list last, as is usual.
    std::vector<Triple> bestGroupsOf(const std::vector<size_t>& named) const {
        const auto merit = [](const std::vector<Triple>& groups) {
            return std::pair(groups.size(), countIf(groups, [](const Triple& group) {
                                 return group.list == group.last();
                             }));
        };
        const std::vector<Triple> forwards = groupsOf(named);
        const std::vector<Triple> backwards = groupsOf({named.rbegin(), named.rend()});
        return merit(backwards) > merit(forwards) ? backwards : forwards;
    }

    void takeAt(size_t at) {
        const Token& token = tokens_[at];
        if (token.kind == Kind::Fault && !token.isAside) faults_[at] = token.text;
        if (token.kind == Kind::End) refuseIfCutOff(at);
        if (token.kind == Kind::WholeCase) addCase({*token.wholeCase, at, at});
        if (token.isList() && uses_[at] == Use::Free) takeByPosition(at);
    }

    void takeByPosition(size_t at) {
        const Token& list = tokens_[at];
        const bool isTight = followsPair(at) && list.textBefore == 0;
        const bool isDoubtful =
            list.brackets == Brackets::OfCall || (list.kind == Kind::List && list.words.empty());
        if (!isTight && isDoubtful) return;
        if (isTight && list.isAside) return;  // it may be only what the solution printed

        const std::map<Argument, size_t> named =
            isTight ? std::map<Argument, size_t>() : namedWordsBefore(at);
        if (named.size() == 2) {
            return take({named.at(Argument::BeginWord), named.at(Argument::EndWord), at},
                        named.begin()->second + 2 >= at && named.rbegin()->second + 2 >= at);
        }
        if (!isFreeWord(at - 1) || !isFreeWord(at - 2)) return;
        if (!named.empty() && named.begin()->second < at - 2) return;
        if (!isTight && mayBeUnrelated(at)) return;

        Triple arguments{at - 2, at - 1, at};
        const Argument firstName = tokens_[at - 2].name;
        const Argument secondName = tokens_[at - 1].name;
        if (firstName != Argument::Unnamed && firstName == secondName) return;
        if (firstName == Argument::EndWord || secondName == Argument::BeginWord) {
            std::swap(arguments.beginWord, arguments.endWord);
        }
        take(arguments, isTight);
        if (uses_[at] == Use::Used && tokens_[at - 2].isBare() && endsRunOfWords(at - 3)) {
            faults_[at] = "more than two quoted words stand before this list";
        }
    }

    // Words that are only near a list may be prose, or may belong to the list before them.
    bool mayBeUnrelated(size_t list) const {
        const bool isInAside =
            (tokens_[list - 2].isAside || tokens_[list].isAside) && !followsPair(list);
        const size_t before = list - 3;
        return isInAside ||
               (isFree(before) && tokens_[before].isList() && !tokens_[before].isAside);
    }

    // The nearest of each name, as far back as words go.
    std::map<Argument, size_t> namedWordsBefore(size_t list) const {
        std::map<Argument, size_t> named;
        for (size_t at = list - 1; isFreeWord(at); --at) {
            if (tokens_[at].name != Argument::Unnamed && !tokens_[at].isAside) {
                named.emplace(tokens_[at].name, at);
            }
        }
        return named;
    }

    // Arguments that break the rules are a fault if they are surely meant as a case, and else no
    // case.
    void take(const Triple& arguments, bool isSurelyACase) {
        const Token& list = tokens_[arguments.list];
        if (list.kind == Kind::UnquotedList) return;
        const Puzzle puzzle{tokens_[arguments.beginWord].text, tokens_[arguments.endWord].text,
                            list.words};
        const auto fault = list.kind == Kind::BrokenList ? list.text : findBrokenRule(puzzle);
        const bool mayBeCall = list.kind == Kind::List && list.brackets == Brackets::OfCall;
        if (mayBeCall && !isListOfCall(puzzle)) return;
        if (fault && !isSurelyACase) return;
        if (fault) faults_[arguments.list] = *fault;

        const size_t next = arguments.list + 1;
        if (tokens_[next].isList() && tokens_[next].isBare() &&
            list.brackets == tokens_[next].brackets) {
            faults_.emplace(arguments.list, "a second list follows the first");
        }
        addCase({{puzzle}, arguments.first(), arguments.last()});
        for (const size_t at : {arguments.beginWord, arguments.endWord, arguments.list}) {
            uses_[at] = Use::Used;
        }
    }

    // Not so in load("data") or open("words", "r").
    static bool isListOfCall(const Puzzle& puzzle) {
        const Words& words = puzzle.wordList;
        return puzzle.lists(puzzle.endWord) ||
               (words.size() > 1 && areOfOneLength(words + Words{puzzle.endWord}));
    }

    void addCase(FoundCase found) {
        for (size_t at = found.first; at <= found.last; ++at) uses_[at] = Use::AmongNames;
        uses_[found.first] = Use::Used;
        cases_.push_back(std::move(found));
    }

    void refuseIfCutOff(size_t end) {
        if (end == 0 || tokens_[end].textBefore > 1 || tokens_[end - 1].isAside) return;
        const Token& last = tokens_[end - 1];
        const bool endsText = tokens_.placeInAll(end - 1) + 1 == tokens_.placeInAll(end) &&
                              last.isInComment == tokens_[end].isInComment;
        if (!endsText) return;
        const bool awaitsValue =
            last.kind == Kind::Input || last.kind == Kind::Name || last.kind == Kind::Expected;
        if ((awaitsValue && tokens_[end].textBefore == 0) || endsRunOfWords(end - 1)) {
            faults_[end - 1] = "the text is cut off here; copy all of it";
        }
    }

    // Whether it is the last of some words that are neither quoted in prose nor listed under a
    // name.
    bool endsRunOfWords(size_t last) const {
        const auto isInRun = [&](size_t at) { return isFreeWord(at) && !tokens_[at].isAside; };
        for (size_t at = last; isInRun(at) && tokens_[at].textBefore == 0; --at) {
            if (!isInRun(at - 1)) return !isFree(at - 1) || tokens_[at - 1].kind != Kind::Name;
        }
        return false;
    }

    bool followsPair(size_t at) const {
        return isFreeWord(at - 1) && isFreeWord(at - 2) && tokens_[at - 1].textBefore == 0;
    }
    bool isFreeWord(size_t at) const { return isFree(at) && tokens_[at].kind == Kind::Word; }

    // An index before the first token has wrapped round, and is not.
    bool isFree(size_t at) const { return at < uses_.size() && uses_[at] == Use::Free; }

    Layer tokens_;
    std::vector<Use> uses_;
    std::vector<FoundCase> cases_;
    Faults faults_;
};

}  // namespace

Reading findCases(const Tokens& tokens) {
    Reading reading{{}, std::vector<Use>(tokens.size(), Use::Free)};
    Faults faults;
    for (const bool isComment : {false, true})
        CaseFinder({tokens, isComment}).findInto(reading, faults);
    if (!faults.empty()) {
        const size_t at = faults.begin()->first;
        const size_t earlierCases =
            countIf(reading.cases, [&](const FoundCase& found) { return found.last < at; });
        throw PasteError{tokens[at].line, "in case " + std::to_string(earlierCases + 1) + ", " +
                                              faults.begin()->second};
    }
    std::sort(reading.cases.begin(), reading.cases.end(),
              [](const FoundCase& a, const FoundCase& b) { return a.first < b.first; });
    for (const FoundCase& found : reading.cases) {
        std::replace(&reading.uses[found.first], &reading.uses[found.last], Use::Free,
                     Use::AmongNames);
    }
    return reading;
}
