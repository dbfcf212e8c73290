#include "explain/explain.h"

Lines possibleCauses(const Overrun& overrun) {
    const std::string neverMarks = "never marks a word as visited";
    const std::string neverPops = "never pops the queue";
    const std::string fillsTable = "fills a huge table";
    const bool isTiny = overrun.listedWords <= longestTinyList;
    if (overrun.costsAsMuchOnOneStep) return {fillsTable};
    if (overrun.recurses && (isTiny || overrun.verdict == Verdict::RE)) return {neverMarks};
    if (isTiny) return {neverMarks, neverPops};
    if (overrun.verdict == Verdict::OLE) return {"still has its debug prints"};
    if (overrun.listedWords <= longestShortList) {
        if (overrun.recurses) return {"tries every ladder"};
        return {"marks a word as visited too late", neverMarks};
    }
    if (overrun.copies) {
        return {overrun.recurses ? "makes a copy in each call" : "copies the set for each word"};
    }
    if (overrun.verdict == Verdict::MLE) return {fillsTable};
    if (overrun.recurses) return {"tries every ladder"};
    return {"compares every pair of words", "reads the whole list to find one word"};
}

std::string formatAdvice(const Lines& causes, const std::string& lesson) {
    return (causes.empty() ? "" : "Perhaps it " + join(causes, ", or it ") + ". ") +
           "Usual mistakes are in " + lesson;
}
