// The compiler and the passes that the settings ask for.
#pragma once

#include "commands/settings.h"
#include "run/judge.h"

Toolchain chosenToolchain(const Settings& settings);

// Warns if it cannot.
bool canSanitize(const Toolchain& toolchain, const Settings& settings);

Judge chosenJudge(const Settings& settings);
