#include "explain/explain.h"

Lines possibleCauses(const Overrun& overrun) {
    const std::string neverMarks = "never marks a word as visited";
    if (overrun.fillsTable) return {"fills a huge table"};
    if (overrun.verdict == Verdict::RE) return {neverMarks};
    if (overrun.failsOnTinyList()) return {neverMarks, "never empties a queue or a level"};
    if (overrun.listedWords <= longestTinyList) return {};
    if (overrun.verdict == Verdict::OLE) return {"still has its debug prints"};
    if (overrun.listedWords <= longestShortList) {
        if (overrun.recurses) return {"tries every ladder"};
        return {"marks a word as visited too late", neverMarks};
    }
    const bool takesMemory = overrun.verdict == Verdict::MLE;
    if (overrun.recurses && (overrun.copies || takesMemory)) return {"makes a copy in each call"};
    if (overrun.copies) return {"copies the set for each word"};
    if (takesMemory) return {};
    if (overrun.recurses) return {"tries every ladder"};
    return {"compares every pair of words", "reads the whole list to find one word"};
}

std::string guessCause(const Overrun& overrun) {
    const Lines causes = possibleCauses(overrun);
    if (causes.empty()) return "";
    const std::string endless = overrun.recurses ? "a recursion" : "a loop";
    const bool mayBeEndless = overrun.failsOnTinyList() && !overrun.fillsTable;
    return "Perhaps " + (mayBeEndless ? endless + " never ends, as when it " : "it ") +
           join(causes, ", or it ") + ". ";
}
