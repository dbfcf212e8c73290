// Which debugger is opened, and what it is told.
#pragma once

#include "commands/settings.h"
#include "process/spawn.h"
#include "support/files.h"

enum class FirstStop { LadderLength, Finding };

// Becomes a debugger of the launch. Throws a Refusal if there is none.
[[noreturn]] void becomeDebugger(Launch launch, FirstStop stop, const Source& solution,
                                 const Settings& settings);
