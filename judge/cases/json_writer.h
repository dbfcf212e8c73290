#pragma once

#include <string_view>

#include "cases/case.h"

// The text of a case file: an object for one case, an array for more.
std::string caseFileText(const std::vector<Case>& cases);

// A JSON string literal. Broken UTF-8 becomes U+FFFD.
std::string jsonString(std::string_view text);

// "key": json
std::string jsonMember(std::string_view key, const std::string& json);
