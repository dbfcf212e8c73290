#include "support/support.h"

namespace {

// For a byte of printable text. Chinese characters and emoji, from U+3000 on, are twice as wide.
size_t displayWidthOfByte(char byte) {
    if (continuesCharacter(byte)) return 0;
    return byte == '\t' ? 8 : static_cast<unsigned char>(byte) >= 0xE3 ? 2 : 1;
}

}  // namespace

size_t displayWidth(std::string_view text) {
    size_t columns = 0;
    for (const char byte : printable(text)) columns += displayWidthOfByte(byte);
    return columns;
}

size_t bytesWithin(std::string_view text, size_t width) {
    size_t columns = 0;
    for (size_t size = 0; size < text.size(); ++size) {
        columns += displayWidthOfByte(text[size]);
        if (columns > width) return size;
    }
    return text.size();
}

std::string pad(std::string_view text, size_t width) {
    return std::string(text) + std::string(width - std::min(displayWidth(text), width - 1), ' ');
}

std::string cutToWidth(std::string_view text, size_t width) {
    const std::string shown = printable(shorten(text, 4 * width));
    return displayWidth(shown) <= width ? shown
                                        : shown.substr(0, bytesWithin(shown, width - 1)) + "…";
}

std::string cutInMiddle(std::string_view text, size_t width) {
    std::string shown = printable(text);
    if (displayWidth(shown) <= width) return shown;
    size_t tail = bytesWithin(shown, displayWidth(shown) - width / 2);
    while (displayWidth(shown.substr(tail)) > width / 2 || continuesCharacter(shown[tail])) ++tail;
    return cutToWidth(shown, width - width / 2) + shown.substr(tail);
}
