#pragma once

#include "problem/case.h"

// An object for one case, an array for more. A file too large to be read back is refused.
std::string caseFileText(const Cases& cases);
