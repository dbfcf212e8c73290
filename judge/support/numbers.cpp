#include <array>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "support/support.h"

std::string withCommas(size_t number) {
    std::string digits = std::to_string(number);
    for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string pluralize(size_t count, std::string_view noun) {
    return withCommas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string withDecimals(double value, int decimals) {
    std::array<char, 64> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", decimals, value);
    return digits.data();
}

std::optional<int> parseInteger(std::string_view text) {
    const std::string number(trim(text));
    if (number.empty() || number.find_first_not_of("0123456789+-.eE") != std::string::npos) {
        return std::nullopt;
    }
    char* end = nullptr;
    const long double value = std::strtold(number.c_str(), &end);
    if (*end != '\0' || value != std::floor(value) || std::abs(value) > INT_MAX) {
        return std::nullopt;
    }
    return static_cast<int>(value);
}

std::string formatMs(double ms) { return withDecimals(ms, ms < 1 ? 3 : ms < 100 ? 2 : 0) + " ms"; }

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}
