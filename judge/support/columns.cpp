#include "support/support.h"

namespace {

// For a byte of printable text. Chinese characters and emoji, from U+3000 on, are twice as wide.
size_t columnsOfByte(char byte) {
    if (continuesCharacter(byte)) return 0;
    return byte == '\t' ? 8 : static_cast<unsigned char>(byte) >= 0xE3 ? 2 : 1;
}

}  // namespace

size_t columnsOf(std::string_view text) {
    size_t columns = 0;
    for (const char byte : printable(text)) columns += columnsOfByte(byte);
    return columns;
}

size_t bytesWithin(std::string_view text, size_t width) {
    size_t columns = 0;
    for (size_t size = 0; size < text.size(); ++size) {
        columns += columnsOfByte(text[size]);
        if (columns > width) return size;
    }
    return text.size();
}

std::string padded(std::string_view text, size_t width) {
    return std::string(text) + std::string(width - std::min(columnsOf(text), width - 1), ' ');
}

std::string cutToWidth(std::string_view text, size_t width) {
    const std::string shown = printable(shortened(text, 4 * width));
    return columnsOf(shown) <= width ? shown : shown.substr(0, bytesWithin(shown, width - 1)) + "…";
}

std::string cutInMiddle(std::string_view text, size_t width) {
    std::string shown = printable(text);
    if (columnsOf(shown) <= width) return shown;
    size_t tail = bytesWithin(shown, columnsOf(shown) - width / 2);
    while (columnsOf(shown.substr(tail)) > width / 2 || continuesCharacter(shown[tail])) ++tail;
    return cutToWidth(shown, width - width / 2) + shown.substr(tail);
}
