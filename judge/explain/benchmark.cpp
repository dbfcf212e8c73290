#include <algorithm>
#include <array>
#include <cmath>

#include "explain/explain.h"

namespace {

constexpr size_t widestName = 16;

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
    constexpr double blocks = 8;
    constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths = static_cast<size_t>(std::max(std::round(share * blocks * 8), 1.0));
    return replaceAll(std::string(eighths / 8, '#'), "#", "█") + parts[eighths % 8];
}

double totalMsOf(const JudgedSolution& entrant) { return Totals(entrant.results).totalMs; }

std::string formatRatio(double ratio) { return withDecimals(ratio, ratio < 10 ? 2 : 0) + "x"; }

void printRatios(JudgedSolutions entrants) {
    const auto meanMs = [](const JudgedSolution& entrant) {
        return meanTimeMs(entrant.results).value_or(INFINITY);
    };
    const JudgedSolution baseline = entrants.front();
    std::sort(entrants.begin(), entrants.end(),
              [&](const auto& a, const auto& b) { return meanMs(a) < meanMs(b); });
    const double fastestMs = meanMs(entrants.front());
    const auto speedOf = [&](double baselineMs, double ms) {
        return meanTimeMs(baseline.results) ? formatRatio(baselineMs / ms) : "-";
    };

    std::vector<Lines> rows{{"", "MB", "total ms", "by total", "mean µs", "spread", "by mean"}};
    for (const JudgedSolution& entrant : entrants) {
        rows.push_back({nameOf(entrant, entrants)});
        if (!meanTimeMs(entrant.results)) {
            append(rows.back(), {"-", "failed", "-", "-", "-", "-"});
            continue;
        }
        const double ms = meanMs(entrant);
        append(
            rows.back(),
            {withDecimals(Totals(entrant.results).peakMemoryMb, 1),
             withDecimals(totalMsOf(entrant), 1), speedOf(totalMsOf(baseline), totalMsOf(entrant)),
             withDecimals(ms * 1000, 1), "±" + withDecimals(entrant.spread * 100, 0) + "%",
             speedOf(meanMs(baseline), ms), barFor(fastestMs / ms)});
    }
    printTable(rows);
    print("The speeds by total and by mean are 1 for two_ended. LeetCode limits the total.");
    print("The mean is geometric, so each case counts the same. The spread is how much the");
    print("mean varied between runs.");
}

// The two means can be close while each file is far ahead on some kind of case.
Lines describeBestLead(const JudgedSolution& entrant, const JudgedSolution& rival) {
    constexpr double leastLead = 1.5;  // one case varies far more between runs than the mean does
    const auto leadOn = [&](size_t i) {
        return rival.results[i].timeMs / entrant.results[i].timeMs;
    };
    size_t best = 0;
    for (size_t i = 1; i < entrant.results.size(); ++i) {
        if (leadOn(i) > leadOn(best)) best = i;
    }
    if (entrant.results.size() == 1 || leadOn(best) < leastLead) return {};
    return {nameOf(entrant, {entrant, rival}) + " leads most on " +
            entrant.results[best].trial->title() + ": " + formatRatio(leadOn(best)) + " as fast."};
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

void printBenchmark(const JudgedSolutions& entrants, const Trials& trials, bool showsCases) {
    if (showsCases) printTimes(entrants, trials);
    printRatios(entrants);
    warnIfBusy(entrants);
}

// Two builds of one file can differ by a few percent, however steady their runs are.
Lines compareSpeeds(const JudgedSolution& first, const JudgedSolution& second) {
    constexpr double leastNoise = 0.05;
    const std::optional<double> firstMs = meanTimeMs(first.results);
    const std::optional<double> secondMs = meanTimeMs(second.results);
    if (!firstMs || !secondMs) return {};
    if (*secondMs < *firstMs) return compareSpeeds(second, first);

    const std::string faster = nameOf(first, {first, second});
    const std::string slower = nameOf(second, {first, second});
    const double noise = std::max(first.spread + second.spread, leastNoise);
    const double byMean = *secondMs / *firstMs;
    const double byTotal = totalMsOf(second) / totalMsOf(first);
    const bool isNoise = std::max({byMean, byTotal, 1 / byTotal}) <= 1 + noise;
    const std::string overall =
        isNoise ? "The difference between " + faster + " and " + slower +
                      " is within the noise, ±" + withDecimals(noise * 100, 0) + "%."
                : faster + " is " + formatRatio(byMean) + " as fast as " + slower +
                      " by the mean, and " + formatRatio(byTotal) + " by the total.";
    return Lines{overall} + describeBestLead(first, second) + describeBestLead(second, first);
}
