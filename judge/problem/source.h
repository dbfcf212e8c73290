// A solution's file, or the part of it that would be submitted.
#pragma once

#include <string>

struct Source {
    std::string path;
    std::string text;
    std::string markedLines{};  // "3-25", where an editor plug-in's markers chose the text
};
