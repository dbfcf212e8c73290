#pragma once

#include <stdexcept>

// A file or an argument that cannot be used. The message names the cause and what to do.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};
