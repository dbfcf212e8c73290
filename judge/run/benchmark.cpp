#include <algorithm>
#include <cmath>

#include "generate/generate.h"
#include "run/run.h"
#include "run/session.h"

namespace {

constexpr double clockTickMs = 1e-6;

// As large as the first case, but with other words in another order, so that it teaches a solution
// or the processor nothing about that case.
SharedTrial warmUpFor(const Trial& first) {
    Puzzle puzzle = withEveryWord(first.puzzle, [](std::string& word) {
        for (char& letter : word) letter = letter == 'z' ? 'a' : static_cast<char>(letter + 1);
    });
    puzzle.wordList = Random(1).shuffled(puzzle.wordList);
    Trial warmUp(Case{puzzle});
    warmUp.limits = first.limits;
    return std::make_shared<Trial>(warmUp);
}

struct Entrant {
    Program program;
    Results results{};
    std::vector<std::vector<double>> timesMs{};
    std::vector<double> meansMs{};
    CaseResult failure{};

    Limits limitsFor(const Trial& trial) const {
        return isSanitized(program.build) ? withSanitizers(trial.limits) : trial.limits;
    }

    // Each turn has a new process, so that nothing is remembered from the last. Its first call
    // pays for loading the code and the stack, and is not timed.
    void takeTurn(const SharedTrial& warmUp, const Trials& trials) {
        Session session(program);
        if (!failure.failed()) session.call(warmUp, limitsFor(*warmUp));
        timesMs.resize(trials.size());
        for (size_t index = 0; index < trials.size() && failure.verdict != Verdict::TLE; ++index) {
            if (index == results.size()) results.emplace_back();
            CaseResult& result = results[index];
            if (result.failed()) continue;
            const Limits limits = limitsFor(*trials[index]);
            result = session.call(trials[index], limits);
            // The warm-up is none of the user's cases, so it must not cost a verdict.
            if (index == 0 && result.failed())
                result = Session(program).call(trials[index], limits);
            if (result.failed()) failure = result;
            result.timeMs = std::max(result.timeMs, clockTickMs);
            timesMs[index].push_back(result.timeMs);
        }
        meansMs.push_back(meanTimeMs(results).value_or(clockTickMs));
    }

    Timing timing() const {
        const auto [least, most] = std::minmax_element(meansMs.begin(), meansMs.end());
        Timing timing{results, (*most - *least) / 2 / median(meansMs)};
        for (size_t i = 0; i < results.size(); ++i) timing.results[i].timeMs = median(timesMs[i]);
        return timing;
    }
};

}  // namespace

// They take turns, so that a slow spell of the machine hits them alike.
std::vector<Timing> runBenchmark(const std::vector<Program>& programs, const Trials& trials,
                                 const Listener& listener) {
    std::vector<Entrant> entrants;
    entrants.reserve(programs.size());
    for (const Program& program : programs) entrants.push_back({program});
    const SharedTrial warmUp = warmUpFor(*trials.at(0));
    for (size_t run = 0; run < timedRuns; ++run) {
        for (Entrant& entrant : entrants) {
            entrant.takeTurn(warmUp, trials);
            listener(entrant.failure);
        }
    }
    std::vector<Timing> timings(entrants.size());
    std::transform(entrants.begin(), entrants.end(), timings.begin(),
                   std::mem_fn(&Entrant::timing));
    return timings;
}
