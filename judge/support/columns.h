// The width of text on a terminal.
#pragma once

#include <string>
#include <string_view>

size_t columnsOf(std::string_view text);

// How much of printable text fits the width.
size_t bytesWithin(std::string_view text, size_t width);

// With at least one space.
std::string padded(std::string_view text, size_t width);
std::string cutToWidth(std::string_view text, size_t width);

// Keeps both ends, since either may be what tells a name from the others.
std::string cutInMiddle(std::string_view text, size_t width);
