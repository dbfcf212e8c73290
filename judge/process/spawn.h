// Starting a child, or becoming another program.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <string>
#include <vector>

#include "support/descriptor.h"

struct Launch {
    std::vector<std::string> command;
    std::vector<std::string> environment{};  // NAME=value, on top of the judge's own
    std::string workingFolder = ".";
    size_t stackMb = 0;  // 0 leaves a limit as it is
    size_t addressSpaceMb = 0;
};

// The judge's ends of the child's streams. None of them blocks.
struct Child {
    pid_t pid = 0;
    Descriptor output;
    Descriptor errors;
    Descriptor channel;
};

// The child gets a process group of its own and empty standard input. No shell is involved.
// Throws a Refusal if the program cannot be started.
Child spawn(const Launch& launch);

// Replaces this process with the command, on the same terminal. Returns only if it cannot be run.
void becomeIfInstalled(const Launch& launch);

// What the machine lets a child have, as set by ulimit -s and ulimit -v.
double stackLimitMb();
double addressSpaceLimitMb();
