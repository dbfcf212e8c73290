// Tells a person what came of a run. Nothing here runs a solution.
#pragma once

#include "problem/case.h"
#include "show/terminal.h"

// one_case.cpp

// "hit → hot → dot → dog → cog", or why there is no ladder.
std::string describeLadder(const Puzzle& puzzle, const Exploration& found, size_t maxRows = 2);

// The verdict, the case's name and what went wrong.
Line headline(const Case& entry);

// A case that has run, and all that helps to find its fault. No part takes more than `maxRows`,
// and the least useful ones go as that nears 0.
constexpr size_t roomyRows = 8;
Page describeFailure(const Case& failed, const Judgement& judgement, const Exploration& found,
                     size_t maxRows = roomyRows);

// Every case that has run, pass or fail, with all its prints.
void explainEveryCase(const Judgement& judgement);

void sayTestcase(const Cases& cases);

// whole_run.cpp

// "Judging a.cpp on 3 cases", then what sayMarkedLines has to say.
void sayHeading(const std::string& verb, const Source& solution, const std::string& rest);
void sayMarkedLines(const Source& solution);

// The oracle's objections, so that a wrong case is never silently blamed on the solution.
void sayDoubts(const Cases& cases);

// A few lines and the command that shows the rest or, without such a command, all the messages.
void explainCompileError(const Judgement& judgement, const std::string& showAll);

// An example if one fails, else a small case with something to trace. Null if none fails.
Case* mostTellingFailure(Cases& cases);

// Commands to offer. Without `listAll`, every failure is listed at once.
struct NextSteps {
    std::string rerun;
    std::string debug;
    std::string listAll;
};

// One failure in detail and a count of the rest, within what is left of the screen.
void explainFailures(const Judgement& judgement, const Case& failed, const NextSteps& steps);

void saySummary(const Judgement& judgement, const GivenLimits& limits);

// A row for each of several attempts, shown as it ends.
class AttemptRows {
public:
    explicit AttemptRows(const std::vector<Judgement>& attempts);
    void say(const Judgement& attempt, const GivenLimits& limits) const;

private:
    size_t sharedFolderSize_ = 0;
    size_t nameWidth_ = 0;
};

// race_tables.cpp

// The first entrant is the baseline.
void sayRace(const std::vector<Judgement>& entrants, const Cases& cases);
