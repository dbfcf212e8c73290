#include <algorithm>
#include <array>
#include <cmath>

#include "explain/explain.h"

namespace {

constexpr size_t widestName = 20;

// The file's name alone, unless another entrant has it too.
std::string nameOf(const JudgedSolution& entrant, const JudgedSolutions& entrants) {
    const fs::path name = fs::path(entrant.solution.path).filename();
    const auto sameName = [&](const JudgedSolution& other) {
        return fs::path(other.solution.path).filename() == name;
    };
    const bool isShared = countIf(entrants, sameName) > 1;
    const fs::path shown = isShared ? fs::path(entrant.solution.path) : name;
    return cutInMiddle(fs::path(shown).replace_extension().string(), widestName);
}

std::string timeCell(const JudgedSolution& entrant, size_t index) {
    if (index >= entrant.results.size()) return "-";
    const CaseResult& result = entrant.results[index];
    return result.failed() ? codeOf(result.verdict) : withDecimals(result.timeMs * 1000, 1);
}

// A name takes two rows, so that more solutions fit side by side.
void printTimes(const JudgedSolutions& entrants, const Trials& trials) {
    std::vector<Lines> rows{{""}, {"microseconds"}};
    for (const SharedTrial& trial : trials) {
        rows.push_back({cutInMiddle(trial->bareName(), widestName)});
    }
    for (const JudgedSolution& entrant : entrants) {
        const std::string name = nameOf(entrant, entrants);
        const size_t fold = name.find_last_of("_-/") + 1;
        rows[0].push_back(name.substr(0, fold));
        rows[1].push_back(name.substr(fold));
        for (size_t i = 0; i < trials.size(); ++i) rows[i + 2].push_back(timeCell(entrant, i));
    }
    printTable(rows);
}

// In eighths of a block, and never less than one.
std::string barFor(double share) {
    constexpr double blocks = 10;
    constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths = static_cast<size_t>(std::max(std::round(share * blocks * 8), 1.0));
    return replaceAll(std::string(eighths / 8, '#'), "#", "█") + parts[eighths % 8];
}

void printRatios(JudgedSolutions entrants) {
    const auto meanMs = [](const JudgedSolution& entrant) {
        return meanTimeMs(entrant.results).value_or(INFINITY);
    };
    const std::optional<double> baselineMs = meanTimeMs(entrants.front().results);
    std::sort(entrants.begin(), entrants.end(),
              [&](const auto& a, const auto& b) { return meanMs(a) < meanMs(b); });
    const double fastestMs = meanMs(entrants.front());

    std::vector<Lines> rows{{"", "total ms", "peak MB", "mean µs", "spread", "speed"}};
    for (const JudgedSolution& entrant : entrants) {
        const std::optional<double> ms = meanTimeMs(entrant.results);
        const Totals totals(entrant.results);
        rows.push_back(
            Lines{nameOf(entrant, entrants)} +
            (!ms ? Lines{"-", "-", "failed", "-", "-"}
                 : Lines{withDecimals(totals.totalMs, 1), withDecimals(totals.peakMemoryMb, 1),
                         withDecimals(*ms * 1000, 1),
                         "±" + withDecimals(entrant.spread * 100, 0) + "%",
                         baselineMs ? withDecimals(*baselineMs / *ms, 2) + "x" : "-",
                         barFor(fastestMs / *ms)}));
    }
    printTable(rows);
    print("The mean is geometric, its spread is over the runs, and two_ended's speed is 1.");
}

// Waiting for a core is left out of the times, but a shared core has colder caches.
void warnIfBusy(const JudgedSolutions& entrants) {
    double ownMs = 0;
    double wallMs = 0;
    for (const JudgedSolution& entrant : entrants) {
        for (const CaseResult& result : entrant.results) {
            if (result.failed()) continue;
            ownMs += result.timeMs;
            wallMs += result.wallMs;
        }
    }
    if (wallMs > 1.5 * ownMs + 10) {
        warn("the machine is busy, so these ratios are less exact than usual");
    }
}

}  // namespace

void printBenchmark(const JudgedSolutions& entrants, const Trials& trials) {
    printTimes(entrants, trials);
    printRatios(entrants);
    warnIfBusy(entrants);
}
