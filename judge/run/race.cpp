#include "run/race.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "run/session.h"

namespace {

constexpr double clockTickMs = 1e-6;

struct Entrant {
    Session session;
    Cases cases;
    std::vector<std::vector<double>> timesMs{cases.size()};
    Result failure{};

    Entrant(const Program& program, Cases cases) : session(program), cases(std::move(cases)) {}

    // Goes through all the cases before it repeats one, so that none is rehearsed.
    void takeTurn() {
        for (size_t index = 0; index < cases.size(); ++index) {
            Case& entry = cases[index];
            if (entry.failed()) continue;
            entry.result = session.call(entry, entry.limits);
            if (entry.failed()) failure = *entry.result;
            timesMs[index].push_back(entry.result->timeMs);
            entry.result->timeMs = std::max(median(timesMs[index]), clockTickMs);
        }
    }
};

}  // namespace

// They take turns, so that a slow spell of the machine hits them alike.
std::vector<Cases> race(const std::vector<Program>& programs, const Cases& cases,
                        const Listener& listener) {
    std::deque<Entrant> entrants;
    for (const Program& program : programs) entrants.emplace_back(program, cases);
    for (size_t run = 0; run < timedRuns; ++run) {
        for (Entrant& entrant : entrants) {
            entrant.takeTurn();
            listener(entrant.failure);
        }
    }
    std::vector<Cases> timed;
    timed.reserve(entrants.size());
    for (Entrant& entrant : entrants) timed.push_back(std::move(entrant.cases));
    return timed;
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

std::optional<double> meanTimeMs(const Cases& cases) {
    double logSum = 0;
    for (const Case& entry : cases) {
        if (!entry.accepted()) return std::nullopt;
        logSum += std::log(entry.result->timeMs);
    }
    return std::exp(logSum / static_cast<double>(cases.size()));
}
