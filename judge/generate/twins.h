// Twins are two words that are not neighbours, but that a usual hash or packing cannot tell apart.
// No random input holds such a pair, so they are searched for.
#pragma once

#include <string>
#include <vector>

struct Twins {
    std::string first;
    std::string second;
};

// Ten-letter twins, the same on every call: a pair for each hash, read in each direction.
const std::vector<Twins>& usualTwins();
