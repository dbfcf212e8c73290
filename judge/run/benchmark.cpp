#include <algorithm>
#include <cmath>

#include "run/run.h"
#include "run/session.h"

namespace {

constexpr double clockTickMs = 1e-6;

struct Entrant {
    Program program;
    Results results{};
    std::vector<std::vector<double>> timesMs{};
    std::vector<double> meansMs{};
    CaseResult failure{};

    // Each turn has a new process, so that nothing is remembered from the last.
    void takeTurn(const Trials& trials) {
        Session session(program);
        timesMs.resize(trials.size());
        for (size_t index = 0; index < trials.size() && failure.verdict != Verdict::TLE; ++index) {
            if (index == results.size()) results.emplace_back();
            CaseResult& result = results[index];
            if (result.failed()) continue;
            const Limits& limits = trials[index]->limits;
            result = session.call(trials[index],
                                  isSanitized(program.build) ? withSanitizers(limits) : limits);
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
    for (size_t run = 0; run < timedRuns; ++run) {
        for (Entrant& entrant : entrants) {
            entrant.takeTurn(trials);
            listener(entrant.failure);
        }
    }
    std::vector<Timing> timings(entrants.size());
    std::transform(entrants.begin(), entrants.end(), timings.begin(),
                   std::mem_fn(&Entrant::timing));
    return timings;
}
