// From the arguments to an exit status: help, the version or a command.
#pragma once

int runCommandLine(int count, const char* const* arguments);
