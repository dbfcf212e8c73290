#include "run/race.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "run/session.h"

namespace {

constexpr double clockTickMs = 1e-6;

struct Entrant {
    Session session;
    Cases& cases;
    std::vector<std::vector<double>> timesMs{cases.size()};
    Result failure{};

    explicit Entrant(const Runner& runner) : session(runner.program), cases(*runner.cases) {}

    // Goes through all the cases before it repeats one, so that none is rehearsed.
    void takeTurn() {
        for (size_t index = 0; index < cases.size() && failure.verdict != Verdict::TLE; ++index) {
            Case& entry = cases[index];
            if (entry.failed()) continue;
            Result& result = entry.result.emplace(session.call(entry, entry.limits));
            if (result.failed()) failure = result;
            timesMs[index].push_back(result.timeMs);
            result.timeMs = std::max(median(timesMs[index]), clockTickMs);
        }
    }
};

}  // namespace

// They take turns, so that a slow spell of the machine hits them alike.
void race(const std::vector<Runner>& runners, const Listener& listener) {
    std::deque<Entrant> entrants;
    for (const Runner& runner : runners) entrants.emplace_back(runner);
    for (size_t run = 0; run < timedRuns; ++run) {
        for (Entrant& entrant : entrants) {
            entrant.takeTurn();
            listener(entrant.failure);
        }
    }
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

std::optional<double> meanTimeMs(const Cases& cases) {
    if (cases.empty()) return std::nullopt;
    double logSum = 0;
    for (const Case& entry : cases) {
        if (!entry.accepted()) return std::nullopt;
        logSum += std::log(entry.result->timeMs);
    }
    return std::exp(logSum / static_cast<double>(cases.size()));
}
