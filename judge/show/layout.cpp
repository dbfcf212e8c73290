#include <algorithm>

#include "show/terminal.h"

namespace {

// For a byte of printable text. Chinese characters and emoji, from U+3000 on, are twice as wide.
size_t columnsOfByte(char byte) {
    if ((byte & 0xC0) == 0x80) return 0;
    return byte == '\t' ? 8 : static_cast<unsigned char>(byte) >= 0xE3 ? 2 : 1;
}

size_t bytesWithin(std::string_view text, size_t width) {
    size_t columns = 0;
    for (size_t size = 0; size < text.size(); ++size) {
        columns += columnsOfByte(text[size]);
        if (columns > width) return size;
    }
    return text.size();
}

}  // namespace

size_t columnsOf(std::string_view text) {
    size_t columns = 0;
    for (const char byte : printable(text)) columns += columnsOfByte(byte);
    return columns;
}

size_t rowsOf(const Page& page) {
    size_t rows = 0;
    for (const Line& line : page) {
        rows += (std::max<size_t>(columnsOf(line.label + line.text), 1) - 1) / screenWidth + 1;
    }
    return rows;
}

std::string padded(std::string_view text, size_t width) {
    return std::string(text) + std::string(width - std::min(columnsOf(text), width - 1), ' ');
}

std::string cutToWidth(std::string_view text, size_t width) {
    const std::string shown = printable(shortened(text, 4 * width));
    return columnsOf(shown) <= width ? shown : shown.substr(0, bytesWithin(shown, width - 1)) + "…";
}

Lines wrapped(std::string_view text, size_t maxRows) {
    const std::string shown = printable(replaced(replaced(text, "\r", ""), "\n", " "));
    Lines rows;
    for (std::string_view rest = trimmed(shown); !rest.empty() && rows.size() < maxRows;) {
        size_t size = bytesWithin(rest, fieldWidth);
        const size_t lastBreak = rest.find_last_of(" ,", size - 1);
        if (size < rest.size() && lastBreak != std::string_view::npos) size = lastBreak + 1;
        const bool isLast = rows.size() + 1 == maxRows;
        rows.push_back(isLast ? cutToWidth(rest, fieldWidth)
                              : std::string(trimmed(rest.substr(0, size))));
        rest = trimmed(rest.substr(size));
    }
    return rows;
}

std::string milliseconds(double ms) {
    return withDecimals(ms, ms < 1 ? 3 : ms < 100 ? 2 : 0) + " ms";
}
