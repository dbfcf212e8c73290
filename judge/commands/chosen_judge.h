// The compiler and the passes that the settings ask for.
#pragma once

#include "commands/settings.h"
#include "run/judge.h"

Toolchain chosenToolchain(const Settings& settings);

// If it does, it warns of those that this machine lacks.
bool usesSanitizers(const Toolchain& toolchain, const Settings& settings, bool byDefault);

Judge chosenJudge(const Settings& settings);
