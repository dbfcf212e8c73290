// A row for each of several attempts, shown as it ends.
#pragma once

#include "show/terminal.h"

class AttemptRows {
public:
    explicit AttemptRows(const Lines& paths);
    void say(const JudgedSolution& attempt) const;

private:
    size_t sharedFolderSize_ = 0;
    size_t nameWidth_ = 0;
};

// "7 solutions: 2 AC, 4 WA, 1 CE"
void sayTally(const JudgedSolutions& attempts);
