// Runs the mutants over random puzzles, shrinks those that catch one, and keeps a small cover. Each
// puzzle also stands turned round, for a search that starts from the other end.
#include <algorithm>
#include <numeric>

#include "generate/generate.h"
#include "shipped/shipped.h"

namespace {

constexpr size_t mostWords = 30;
constexpr int puzzlesTried = 8000;
constexpr int catchesWanted = 4;  // the spare ones catch the mutants that nobody thought of

using MutantIds = std::vector<size_t>;

// Few letters make detours and ties common, and the farthest word makes the search long.
Puzzle smallMaze(Random& random) {
    const std::string alphabet =
        random.shuffled(std::string(allLetters)).substr(0, random.between(2, 4));
    const std::string first = randomWord(random, random.between(3, 7), alphabet);
    const size_t size = random.between(8, mostWords);
    const size_t reach = random.between(1, 6);
    const Words words = random.shuffled(thicket(random, first, size, reach, alphabet));
    const Words reached = explore({words[0], "", words}).reached;
    const size_t nearer = random.below(reached.size() / 2);
    return {words[0], reached[reached.size() - 1 - nearer], removeWord(words, words[0])};
}

class Cover {
public:
    void consider(const Puzzle& puzzle) {
        const MutantIds caught = caughtBy(puzzle, wanted_);
        if (caught.empty()) return;
        const auto catchesAll = [&](const Calls& calls) {
            return oracleAnswer(calls[0]) != 0 && caughtBy(calls[0], caught) == caught;
        };
        const Puzzle smallest = shrink({puzzle}, catchesAll).calls[0];
        const auto isSame = [&](const Find& find) { return find.puzzle == smallest; };
        if (std::any_of(finds_.begin(), finds_.end(), isSame)) return;
        finds_.push_back(
            {smallest, mutants_[caught.back()].kind, caughtBy(smallest, everyMutant())});
        for (const size_t mutant : finds_.back().caught) ++catches_[mutant];
        const auto isDone = [&](size_t mutant) { return catches_[mutant] >= catchesWanted; };
        wanted_.erase(std::remove_if(wanted_.begin(), wanted_.end(), isDone), wanted_.end());
    }

    // An early find is dropped if later ones do all its work.
    Cases neededFinds() {
        Cases cases;
        for (const Find& find : finds_) {
            const auto isSpare = [&](size_t mutant) { return catches_[mutant] > catchesWanted; };
            if (std::all_of(find.caught.begin(), find.caught.end(), isSpare)) {
                for (const size_t mutant : find.caught) --catches_[mutant];
            } else {
                cases.push_back({find.puzzle, "", "To catch " + find.kind});
            }
        }
        return cases;
    }

private:
    struct Find {
        Puzzle puzzle;
        std::string kind;
        MutantIds caught;
    };

    MutantIds everyMutant() const {
        MutantIds all(mutants_.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    MutantIds caughtBy(const Puzzle& puzzle, const MutantIds& candidates) const {
        const Graph graph(puzzle);
        const int answer = oracleAnswer(puzzle);
        MutantIds caught;
        for (const size_t mutant : candidates) {
            if (mutants_[mutant].answer(graph) != answer) caught.push_back(mutant);
        }
        return caught;
    }

    std::vector<Mutant> mutants_ = allMutants();
    MutantIds wanted_ = everyMutant();
    std::vector<int> catches_ = std::vector<int>(mutants_.size());
    std::vector<Find> finds_;
};

}  // namespace

Cases casesAgainstMutants() {
    Random random(12);
    Cover cover;
    for (int round = 0; round < puzzlesTried; ++round) cover.consider(smallMaze(random));
    Cases cases;
    for (const Case& entry : cover.neededFinds()) {
        const auto& [beginWord, endWord, wordList] = entry.puzzle;
        Words turnedList = wordList;
        std::replace(turnedList.begin(), turnedList.end(), endWord, beginWord);
        cases.push_back(entry);
        cases.push_back(
            {{endWord, beginWord, merge({}, turnedList)}, "", entry.note + ", run from endWord"});
    }
    return cases;
}
