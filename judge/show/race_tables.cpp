#include <algorithm>
#include <array>
#include <cmath>

#include "run/race.h"
#include "show/explain.h"

namespace {

// The file's name alone, unless another entrant has it too.
std::string nameOf(const Judgement& entrant, const std::vector<Judgement>& entrants) {
    const fs::path name = fs::path(entrant.solution.path).filename();
    const auto sameName = [&](const Judgement& other) {
        return fs::path(other.solution.path).filename() == name;
    };
    const bool isShared = std::count_if(entrants.begin(), entrants.end(), sameName) > 1;
    return fs::path(isShared ? entrant.solution.path : name.string()).replace_extension();
}

std::string timeCell(const Judgement& entrant, size_t index) {
    if (entrant.cases.empty() || !entrant.cases[index].result) return "-";
    const Result& result = *entrant.cases[index].result;
    return result.failed() ? codeOf(result.verdict) : withDecimals(result.timeMs * 1000, 1);
}

// A name takes two rows, so that seven solutions fit a screen.
void sayTimes(const std::vector<Judgement>& entrants, const Cases& cases) {
    std::vector<Lines> rows{{""}, {"microseconds"}};
    for (const Case& entry : cases) {
        rows.push_back({replaced(fs::path(entry.name).filename().string(), ".json", "")});
    }
    for (const Judgement& entrant : entrants) {
        const std::string name = nameOf(entrant, entrants);
        const size_t fold = name.find_last_of("_-/") + 1;
        rows[0].push_back(name.substr(0, fold));
        rows[1].push_back(name.substr(fold));
        for (size_t i = 0; i < cases.size(); ++i) rows[i + 2].push_back(timeCell(entrant, i));
    }
    sayTable(rows);
}

// In eighths of a block, and never less than one.
std::string barFor(double share) {
    constexpr double blocks = 24;
    constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths = static_cast<size_t>(std::max(std::round(share * blocks * 8), 1.0));
    return replaced(std::string(eighths / 8, '#'), "#", "█") + parts[eighths % 8];
}

void sayRatios(const std::vector<Judgement>& entrants) {
    double fastestMs = INFINITY;
    for (const Judgement& entrant : entrants) {
        fastestMs = std::min(fastestMs, meanTimeMs(entrant.cases).value_or(INFINITY));
    }
    const std::optional<double> baselineMs = meanTimeMs(entrants.front().cases);

    std::vector<Lines> rows{{"", "total ms", "peak MB", "mean µs", "speed"}};
    for (const Judgement& entrant : entrants) {
        const std::optional<double> ms = meanTimeMs(entrant.cases);
        const Tally tally(entrant.cases);
        rows.push_back(
            Lines{nameOf(entrant, entrants)} +
            (!ms ? Lines{"-", "-", "failed", "-"}
                 : Lines{withDecimals(tally.totalMs, 1), withDecimals(tally.peakMemoryMb, 1),
                         withDecimals(*ms * 1000, 1),
                         baselineMs ? withDecimals(*baselineMs / *ms, 2) + "x" : "-",
                         barFor(fastestMs / *ms)}));
    }
    sayTable(rows);
    say("The mean is geometric, speed is relative to two_ended, and bars are to scale.");
}

// Waiting for a core is left out of the times, but a shared core has colder caches.
void warnIfBusy(const std::vector<Judgement>& entrants) {
    double ownMs = 0;
    double wallMs = 0;
    for (const Judgement& entrant : entrants) {
        for (const Case& entry : entrant.cases) {
            if (!entry.accepted()) continue;
            ownMs += entry.result->timeMs;
            wallMs += entry.result->wallMs;
        }
    }
    if (wallMs > 1.5 * ownMs + 10) {
        warn("the machine is busy, so these ratios are less exact than usual");
    }
}

}  // namespace

void sayRace(const std::vector<Judgement>& entrants, const Cases& cases) {
    sayTimes(entrants, cases);
    sayRatios(entrants);
    warnIfBusy(entrants);
}
