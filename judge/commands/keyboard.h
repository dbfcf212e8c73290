#pragma once

#include <string>

// All of standard input. On a terminal it prompts, and takes lines of any length up to Ctrl-D.
std::string readStandardInput(const std::string& name);
