#include "run/probes.h"

#include "generate/shapes.h"
#include "process/parallel.h"
#include "run/passes.h"
#include "run/session.h"

Lines stopsDuring(const CaseResult& slow, const Program& checked) {
    if (!isSanitized(checked.build)) return {};
    constexpr size_t stops = 5;
    constexpr double startingMs = 30;
    constexpr double longestMs = 300;
    const double stepMs = std::min(slow.timeMs, longestMs) / stops;
    Lines reports(stops);
    inParallel(stops, [&](size_t index) {
        Limits limits = withSanitizers(slow.trial->limits);
        limits.timeMs = startingMs + stepMs * static_cast<double>(index + 1);
        reports[index] = Session(checked).stackAtLimit(slow.trial->puzzle, limits);
    });
    return reports;
}

Results timesOnChains(const Program& plain, const Limits& limits) {
    constexpr size_t shortest = 500;
    constexpr size_t wordLength = 8;
    Random random(1);
    Results results;
    for (size_t size = shortest; size <= leetCodeMaxWords; size *= 2) {
        const Words words = chain(random, randomWord(random, wordLength), size);
        const Case entry{{words.front(), words.back(), random.shuffled(words)}};
        const CaseResult result = Session(plain).lastCall(std::make_shared<Trial>(entry), limits);
        if (result.failed()) break;
        results.push_back(result);
    }
    return results;
}
