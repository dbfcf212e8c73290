#pragma once

#include <cstdlib>
#include <string>

// Empty if it is not set.
inline std::string environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}
