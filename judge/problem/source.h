// A solution's file, or the part of it that would be submitted.
#pragma once

#include "support/support.h"

struct Source {
    std::string path;
    std::string text;
    std::string markedLines{};  // "3-25", where an editor plug-in's markers chose the text
};

// What that part has beside its class.
struct Extras {
    Lines localHeaders{};
    bool hasMain = false;
};
