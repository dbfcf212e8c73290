#include "generate/generate.h"
#include "run/run.h"
#include "run/session.h"

Lines sampleStacks(const CaseResult& slow, const Program& checked) {
    if (!isSanitized(checked.build)) return {};
    constexpr size_t samples = 5;
    constexpr double startingMs = 30;
    constexpr double longestMs = 300;
    Lines reports(samples);
    inParallel(samples, [&](size_t index) {
        const double share = static_cast<double>(index + 1) / samples;
        Limits limits = withSanitizers(slow.trial->limits);
        limits.timeMs = startingMs + share * std::min(slow.timeMs, longestMs);
        std::string options;
        if (slow.verdict == Verdict::MLE) {
            // ASan then stops it as it asks for memory, which need not be where its time goes.
            limits.timeMs = 2 * longestMs;
            options = "soft_rss_limit_mb=" +
                      withDecimals((1 + share) * slow.trial->limits.memoryMb / 4, 0);
        }
        reports[index] = Session(checked, options).stackAtLimit(slow.trial->puzzle, limits);
    });
    return reports;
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
