// Numbers as people read and type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

std::string withCommas(size_t number);

// "1 word", "5,000 words".
std::string counted(size_t count, std::string_view noun);
std::string withDecimals(double value, int decimals);

// Reads "5" and "5.0" as 5. Anything that is not a whole number in an int's range gives nothing.
std::optional<int> wholeNumber(std::string_view text);

// "0.004 ms", "1.25 ms", "730 ms".
std::string milliseconds(double ms);

// Of an even count, the larger of the two in the middle.
double median(std::vector<double> values);
