// All that one run of the judge found, and the JSON report of it.
#pragma once

#include "cases/store.h"
#include "runner/passes.h"

struct Judgement {
    Source solution;
    CaseSet set;                // its refusals include those of arguments
    std::vector<Trial> trials;  // one for each case
    Results results;            // one for each case that was run
    bool compiles = true;

    Verdict verdict() const;
    std::string reportText() const;
};
