#include <atomic>

#include "driver/channel.h"
#include "generate/generate.h"
#include "run/reruns.h"
#include "run/run.h"
#include "run/session.h"

namespace {

constexpr size_t sampleCount = 5;

// From 0.1 for the first sample to 0.9 for the last.
double shareAt(size_t index) { return (static_cast<double>(index) + 0.5) / sampleCount; }

// Where its time goes.
std::optional<Crash> stackInTime(Session& session, const CaseResult& slow, double share) {
    constexpr double startingMs = 60;
    constexpr double longestMs = 300;
    Limits limits = withSanitizers(slow.trial->limits);
    limits.timeMs = startingMs + share * std::min(slow.timeMs, longestMs);
    return session.stackAtLimit(slow.trial->puzzle, limits, AtTimeLimit::TakeStack);
}

// Where its memory goes. The heap is watched from inside. Other memory, such as a global table,
// shows as the process grows far beyond its heap.
std::optional<Crash> stackInMemory(const CaseResult& large, const Program& program, double share) {
    constexpr double longestMs = 1500;
    constexpr double asanOwnMb = 100;
    constexpr double asanGrowth = 4;
    const double heapMb = share * large.trial->limits.memoryMb;
    const Lines heapLimit{heapLimitVariable + ("=" + withDecimals(heapMb, 0))};
    return Session(program, sanitizerSettings() + heapLimit)
        .stackAtLimit(large.trial->puzzle, {longestMs, asanOwnMb + asanGrowth * heapMb},
                      AtTimeLimit::GiveUp);
}

// Runs the case a few times, and stops it part-way.
Stacks sampleStacks(const CaseResult& slow, const Program& program) {
    if (!isSanitized(program.build)) return {};
    std::vector<Crash> reports(sampleCount);
    std::atomic<bool> isOutOfReach{false};
    inParallel(sampleCount, [&](size_t index) {
        if (isOutOfReach) return;
        Session session(program);
        const std::optional<Crash> report = slow.verdict == Verdict::MLE
                                                ? stackInMemory(slow, program, shareAt(index))
                                                : stackInTime(session, slow, shareAt(index));
        if (!report) isOutOfReach = true;  // and so are the later ones
        reports[index] = report.value_or(Crash());
    });
    Stacks stacks;
    for (const Crash& report : reports) {
        if (report.isReported()) stacks.push_back(report.stack);
    }
    return stacks;
}

// For one of `results` that is slow only after those before it.
Stacks sampleStackAfter(const Results& results, const CaseResult& slow, const Program& program) {
    if (!isSanitized(program.build)) return {};
    Session session(program);
    for (const CaseResult& earlier : results) {
        if (&earlier == &slow) break;
        if (!earlier.failed()) session.call(earlier.trial, limitsTogether(earlier));
    }
    const std::optional<Crash> report = stackInTime(session, slow, 1);
    return report ? Stacks{report->stack} : Stacks();
}

bool isAsSlowOnOneStep(const CaseResult& slow, const Program& plain) {
    Random random(1);
    const std::string& first = slow.trial->puzzle.beginWord;
    const std::string second = mutate(random, first);
    const CaseResult result =
        Session(plain).lastCall(trialLike(slow, {first, second, {second}}), slow.trial->limits);
    return result.actual && 2 * result.timeMs > slow.timeMs;
}

Results timesOnChains(const Program& plain, const Limits& limits) {
    constexpr size_t wordLength = 8;
    constexpr size_t mostRuns = 3;
    constexpr double longMs = 150;  // noise matters little beyond this
    Random random(1);
    Results results;
    for (const size_t size : {2U, 625U, 1250U, 2500U, 5000U}) {
        const Words words = chain(random, randomWord(random, wordLength), size);
        const auto trial =
            std::make_shared<Trial>(Case{{words.front(), words.back(), random.shuffled(words)}});
        CaseResult fastest = Session(plain).lastCall(trial, limits);
        if (fastest.failed()) break;
        for (size_t runs = 1; runs < mostRuns && fastest.timeMs < longMs; ++runs) {
            fastest.timeMs =
                std::min(fastest.timeMs, Session(plain).lastCall(trial, limits).timeMs);
        }
        results.push_back(fastest);
    }
    return results;
}

}  // namespace

Evidence gatherEvidence(const JudgedSolution& judged, const Programs& programs,
                        const Limits& limits) {
    const CaseResult* const slow = judged.chiefFault();
    if (slow == nullptr || slow->overflowedStack || (slow->failed() && !slow->brokeLimit()))
        return {};
    if (slow->stage != Stage::FirstPass) {
        if (slow->verdict == Verdict::MLE) return {};  // it may be any earlier call's
        return {sampleStackAfter(judged.results, *slow, programs.forSecondPass)};
    }
    const size_t words = slow->trial->puzzle.wordList.size();
    Evidence evidence{sampleStacks(*slow, programs.forSecondPass)};
    if (!slow->failed() || (slow->verdict == Verdict::TLE && words > longestShortList)) {
        evidence.chains = timesOnChains(programs.plain, limits);
        evidence.isAsSlowOnOneStep = isAsSlowOnOneStep(*slow, programs.plain);
    }
    return evidence;
}
