// Alone in its unit, so that the tests can link everything else.
#include "commands/command_line.h"

int main(int count, char** arguments) { return runCommandLine(count, arguments); }
