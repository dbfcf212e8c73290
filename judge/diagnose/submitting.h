// What an accepted file does here that would not survive a paste into LeetCode.
#pragma once

#include "problem/result.h"

// What the submitted part has beside its class.
struct Extras {
    Lines localHeaders{};
    bool hasMain = false;
};

Lines remarksOnSubmitting(const Extras& extras, const Results& results);
