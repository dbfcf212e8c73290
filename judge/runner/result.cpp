#include "runner/result.h"

#include <array>

std::string codeOf(Verdict verdict) {
    constexpr std::array codes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "INVALID"};
    return codes[static_cast<size_t>(verdict)];
}
