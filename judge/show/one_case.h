// What is said of one case.
#pragma once

#include "show/layout.h"

// "hit → hot → dot → dog → cog", or why there is no ladder.
Lines describeLadder(const Puzzle& puzzle, size_t maxRows = 2);

// The verdict, the case's name and what went wrong.
Line headline(const CaseResult& result);

// A description is made of these, so that a screen can leave some out whole.
enum class Part {
    Essential,
    Purpose,
    Prints,
    Answers,
    Ladder,
    Time,
    Callers,
    Warnings,
    LesserRemarks,
    UsualCauses,
    Twin,
    Rerun,
    Others,
    ListAll,
    Gap
};

struct Description {
    std::vector<std::pair<Part, Page>> parts;

    void add(Part part, Page page) { parts.emplace_back(part, std::move(page)); }
    void drop(Part part);
    Page page() const;
};

// How many rows a list of words, and the solution's prints, may take.
struct Room {
    size_t forWords;
    size_t forPrints;
};

// A case that has run, and all that helps to find its fault.
Description describeCase(const CaseResult& result, const Source& solution, Room room);

// The same for what a failure was shrunk to.
Description describeSmallest(const CaseResult& original, const SmallestFailure& smallest,
                             const Source& solution, Room room);

// On one line: "ab" to "ac" in ["ac"]: expected 2, got 0
std::string summarizeSmallest(const CaseResult& smallest, const Source& solution);

// Every case that has run, pass or fail, with all its prints.
void explainEveryCase(const JudgedSolution& judged);

void sayTestcase(const Cases& cases);
