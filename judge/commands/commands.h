// Each command returns the verdict that decides the exit status, or throws a Refusal.
#pragma once

#include "commands/options.h"
#include "runner/result.h"

Verdict runJudge(const Options& options);
Verdict runAdd(const Options& options);
Verdict runBench(const Options& options);
Verdict runStress(const Options& options);
