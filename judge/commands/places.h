// Where the clone or the installation that this program belongs to keeps its things.
#pragma once

#include "support/files.h"

struct Places {
    fs::path shipped;  // holds judge/driver, solution and cases
    fs::path cache;
};

const Places& places();

// A shipped file's path: relative in the clone's root, and absolute anywhere else.
std::string shippedPath(const std::string& path);
