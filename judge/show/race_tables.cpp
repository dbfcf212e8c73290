#include <algorithm>
#include <cmath>

#include "run/race.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/text.h"

namespace {

void sayTimes(const std::vector<Judgement>& entrants) {
    std::vector<Row> rows{{"microseconds a call"}};
    for (const Case& entry : entrants.front().cases)
        rows.push_back({fs::path(entry.name).filename()});
    for (const Judgement& entrant : entrants) {
        rows[0].push_back(fs::path(entrant.solution).stem());
        for (size_t i = 0; i < entrant.cases.size(); ++i) {
            const Result& result = *entrant.cases[i].result;
            rows[i + 1].push_back(result.failed() ? codeOf(result.verdict)
                                                  : withDecimals(result.timeMs * 1000, 1));
        }
    }
    sayTable(rows);
}

void sayRatios(const std::vector<Judgement>& entrants) {
    double slowestMs = 0;
    for (const Judgement& entrant : entrants) {
        slowestMs = std::max(slowestMs, meanTimeMs(entrant.cases).value_or(0));
    }
    const std::optional<double> baselineMs = meanTimeMs(entrants.front().cases);

    std::vector<Row> rows{{"geometric mean", "microseconds", "speed"}};
    for (const Judgement& entrant : entrants) {
        const std::optional<double> ms = meanTimeMs(entrant.cases);
        if (!ms) {
            rows.push_back({entrant.solution, "failed", "-"});
            continue;
        }
        std::string bar = "█";
        for (long i = std::lround(2 * std::log2(slowestMs / *ms)); i > 0; --i) bar += "█";
        rows.push_back({entrant.solution, withDecimals(*ms * 1000, 1),
                        baselineMs ? withDecimals(*baselineMs / *ms, 2) + "x" : "-", bar});
    }
    sayTable(rows);
    say("Speed is relative to two_ended. Two more blocks mean twice as fast.");
}

}  // namespace

void sayRace(const std::vector<Judgement>& entrants) {
    sayTimes(entrants);
    sayRatios(entrants);
}
