#include "support/support.h"

#include <algorithm>
#include <clocale>
#include <cwchar>

#ifdef __APPLE__
#include <xlocale.h>
constexpr const char* utf8Locale = "UTF-8";
#else
constexpr const char* utf8Locale = "C.UTF-8";
#endif

namespace {

// The size of the UTF-8 character that starts the text; 0 if it is broken or a control character.
size_t printableCharacterSize(std::string_view text) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, utf8Locale, nullptr);
    const locale_t usual = uselocale(utf8);
    std::mbstate_t state{};
    wchar_t code = 0;
    const size_t size = std::mbrtowc(&code, text.data(), text.size(), &state);
    uselocale(usual);
    const bool control = code < ' ' ? code != '\n' && code != '\t' : code >= 0x7F && code < 0xA0;
    return control || size > text.size() || code > 0x10FFFF ? 0 : size;
}

}  // namespace

std::string shorten(std::string_view text, size_t maxBytes) {
    if (text.size() <= maxBytes) return std::string(text);
    while (maxBytes > 0 && continuesCharacter(text[maxBytes])) --maxBytes;
    return std::string(text.substr(0, maxBytes)) + "…";
}

std::string quote(std::string_view text) {
    constexpr size_t longestQuote = 40;
    return '"' + replaceAll(shorten(text, longestQuote), "\n", "\\n") + '"';
}

std::string printable(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const size_t size = printableCharacterSize(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        if (size == 0) shown += {'\\', 'x', hexDigits[byte / 16], hexDigits[byte % 16]};
        shown += text.substr(0, size);
        text.remove_prefix(std::max<size_t>(size, 1));
    }
    return shown;
}

std::string shellQuote(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+./:";
    if (toLower(text).find_first_not_of(plain) == std::string::npos) return std::string(text);
    return "'" + replaceAll(text, "'", "'\\''") + "'";
}
