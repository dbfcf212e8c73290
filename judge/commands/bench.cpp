// make bench
#include <algorithm>
#include <cmath>
#include <deque>

#include "cases/store.h"
#include "commands/commands.h"
#include "commands/explain.h"
#include "commands/settings.h"
#include "commands/terminal.h"
#include "runner/parallel.h"
#include "runner/session.h"
#include "support/text.h"

namespace {

constexpr size_t timedRuns = 5;
constexpr const char* baselinePath = "solution/classic/two_ended.cpp";

// One solution on one case.
struct Timing {
    std::vector<double> runsMs;
    Result last;

    // A call can be shorter than a tick of the clock.
    double medianUs() const {
        std::vector<double> sorted = runsMs;
        std::sort(sorted.begin(), sorted.end());
        return std::max(sorted[sorted.size() / 2] * 1000, 0.001);
    }
};

struct Entrant {
    std::string path;
    std::vector<Timing> timings;  // one for each case

    // The geometric mean, so that no one case decides it; nothing if any case failed.
    std::optional<double> meanUs() const {
        double logSum = 0;
        for (const Timing& timing : timings) {
            if (timing.last.failed()) return std::nullopt;
            logSum += std::log(timing.medianUs());
        }
        return std::exp(logSum / static_cast<double>(timings.size()));
    }
};

// The baseline comes first.
std::vector<std::string> solutionPaths(const std::string& own) {
    std::vector<std::string> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator("solution")) {
        const fs::path& file = entry.path();
        if (file.extension() == ".cpp" && file != baselinePath) paths.push_back(file);
    }
    std::sort(paths.begin(), paths.end());
    paths.insert(paths.begin(), baselinePath);
    std::error_code missing;
    const auto isOwn = [&](const std::string& path) { return fs::equivalent(path, own, missing); };
    if (std::none_of(paths.begin(), paths.end(), isOwn)) paths.push_back(own);
    return paths;
}

// One solution runs at a time. They take turns, so that a slow spell of the machine hits them
// alike, and each goes through all the cases before it repeats one, so that none is rehearsed.
std::vector<Entrant> race(const std::vector<std::string>& paths, const Settings& settings,
                          const std::vector<Trial>& trials) {
    const Toolchain toolchain(settings.compiler);
    std::vector<Program> programs(paths.size());
    inParallel(paths.size(),
               [&](size_t i) { programs[i] = toolchain.build(readSolution(paths[i]), false); });
    std::deque<Session> sessions(programs.begin(), programs.end());
    std::vector<Entrant> entrants;
    entrants.reserve(paths.size());
    for (const std::string& path : paths) {
        entrants.push_back({path, std::vector<Timing>(trials.size())});
    }

    Progress progress("timed runs", timedRuns * entrants.size());
    for (size_t turn = 0; turn < timedRuns * entrants.size(); ++turn) {
        const size_t who = turn % entrants.size();
        for (size_t i = 0; i < trials.size(); ++i) {
            Timing& timing = entrants[who].timings[i];
            if (timing.last.failed()) continue;
            timing.last = sessions[who].call(trials[i]);
            timing.runsMs.push_back(timing.last.timeMs);
        }
        progress.step(!entrants[who].meanUs());
    }
    return entrants;
}

void sayTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    say();
    for (const auto& row : rows) {
        std::string line = row[0] + std::string(widths[0] - row[0].size(), ' ');
        for (size_t i = 1; i < row.size(); ++i) {  // a cell beyond the headings is not aligned
            line +=
                std::string(i < widths.size() ? widths[i] - row[i].size() + 2 : 2, ' ') + row[i];
        }
        say(line);
    }
}

void sayTimes(const std::vector<Entrant>& entrants, const std::vector<Case>& cases) {
    std::vector<std::vector<std::string>> rows{{"microseconds a call"}};
    for (const Case& entry : cases) rows.push_back({fs::path(entry.name).filename()});
    for (const Entrant& entrant : entrants) {
        rows[0].push_back(fs::path(entrant.path).stem());
        for (size_t i = 0; i < cases.size(); ++i) {
            const Timing& timing = entrant.timings[i];
            rows[i + 1].push_back(timing.last.failed() ? codeOf(timing.last.verdict)
                                                       : withDecimals(timing.medianUs(), 1));
        }
    }
    sayTable(rows);
}

void sayRatios(const std::vector<Entrant>& entrants) {
    double slowestUs = 0;
    for (const Entrant& entrant : entrants) {
        slowestUs = std::max(slowestUs, entrant.meanUs().value_or(0));
    }
    const std::optional<double> baselineUs = entrants.front().meanUs();

    std::vector<std::vector<std::string>> rows{{"geometric mean", "microseconds", "speed"}};
    for (const Entrant& entrant : entrants) {
        const std::optional<double> us = entrant.meanUs();
        if (!us) {
            rows.push_back({entrant.path, "failed", "-"});
            continue;
        }
        std::string bar = "█";
        for (long i = std::lround(2 * std::log2(slowestUs / *us)); i > 0; --i) bar += "█";
        rows.push_back({entrant.path, withDecimals(*us, 1),
                        baselineUs ? withDecimals(*baselineUs / *us, 2) + "x" : "-", bar});
    }
    sayTable(rows);
    say("Speed is relative to two_ended. Two more blocks mean twice as fast.");
}

}  // namespace

Verdict runBench(const Options& options) {
    const Settings settings(options);
    const CaseSet set = loadCases(options.path("CASES", "cases/large"));
    for (const std::string& refusal : set.refusals) say(Verdict::INVALID, refusal);
    if (set.cases.empty()) return Verdict::INVALID;

    const std::vector<std::string> paths = solutionPaths(options.solution());
    say("Timing " + counted(paths.size(), "solution") + " on " + counted(set.cases.size(), "case") +
        ", as the median of " + counted(timedRuns, "run"));
    const std::vector<Trial> trials = settings.checkedTrials(set);
    const std::vector<Entrant> entrants = race(paths, settings, trials);
    sayTimes(entrants, set.cases);
    sayRatios(entrants);

    Verdict verdict = Verdict::AC;
    for (const Entrant& entrant : entrants) {
        const auto failed = std::find_if(entrant.timings.begin(), entrant.timings.end(),
                                         [](const Timing& timing) { return timing.last.failed(); });
        if (failed == entrant.timings.end()) continue;
        verdict = failed->last.verdict;
        say(verdict, entrant.path + " fails; make judge shows why");
    }
    return set.refusals.empty() ? verdict : Verdict::INVALID;
}
