#include "formats/json.h"

#include <algorithm>

namespace {

constexpr int maxNesting = 16;

constexpr std::string_view jsonBlanks = " \t\r\n";

struct SyntaxError {
    size_t offset;
    std::string cause;
};

// The library stops at the last byte that it has read, and speaks of its own tokens.
SyntaxError parseSyntaxError(std::string_view text, size_t offset, const Json::exception& error) {
    std::string cause = error.what();
    for (const std::string_view libraryPrefix : {"] ", " - "}) {
        const size_t at = cause.substr(0, cause.find('\'')).find(libraryPrefix);
        if (at != std::string::npos) cause.erase(0, at + libraryPrefix.size());
    }
    const size_t before = text.substr(0, offset).find_last_not_of(jsonBlanks);
    const bool closes = startsWith(cause, "unexpected '}'") || startsWith(cause, "unexpected ']'");
    if (closes && before != std::string::npos && text[before] == ',') {
        return {before, "nothing follows this comma; remove it"};
    }
    if (startsWith(cause, "unexpected string")) offset = text.rfind('"', offset - 1);
    if (startsWith(text.substr(offset), "\u00A0")) return {offset, "this is a no-break space"};
    if (containsAny(cause, {"end of input; ", "missing closing"})) {
        // A blank text has no last character to point at.
        return {std::min(text.find_last_not_of(jsonBlanks), offset), "the text ends too soon"};
    }
    if (before == std::string::npos || contains(cause, "expected end of input")) {
        return {offset, std::string("it is not one object or array; ") + otherShapeAdvice};
    }
    if (contains(cause, "invalid literal")) return {offset, "text needs straight double quotes"};
    if (contains(cause, "U+000A") || contains(cause, "U+000D")) {
        if (startsWith(cause, "invalid string: control")) return {before, "a quote is not closed"};
    }
    cause = cause.substr(0, cause.find("; last read"));
    return {offset, replaceAll(replaceAll(cause, "; expected '}'", "; expected , or }"),
                               "; expected ']'", "; expected , or ]")};
}

// The part of the line around the offset, and a caret under it.
std::string showWithCaret(std::string_view text, size_t offset) {
    constexpr size_t bytesAround = 36;
    size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
    if (offset - start > bytesAround) start = offset - bytesAround;
    while (start < offset && continuesCharacter(text[start])) ++start;
    const std::string_view rest = text.substr(offset, text.find_first_of("\r\n", offset) - offset);
    const std::string before = replaceAll(text.substr(start, offset - start), "\t", " ");
    return "\n    " + before + shorten(rest, bytesAround) + "\n    " +
           std::string(displayWidth(before), ' ') + "^";
}

}  // namespace

std::string normalizeKey(std::string_view key) {
    std::string plain = toLower(key);
    const auto separates = [](char c) { return c == '_' || c == '-' || c == ' '; };
    plain.erase(std::remove_if(plain.begin(), plain.end(), separates), plain.end());
    return plain;
}

// Tells how far the parser has read. It passes over the blanks after a line end or a tab, which no
// string can hold: the library would keep each for its error message, spelled out in eight bytes.
struct JsonSource::Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    JsonSource* source;

    reference operator*() const { return source->text_[source->next_]; }
    bool operator!=(const Cursor& /*end*/) const { return source->next_ < source->text_.size(); }
    bool operator==(const Cursor& end) const { return !(*this != end); }

    Cursor& operator++() {
        const char passed = source->text_[source->next_++];
        if (passed == '\n' || passed == '\r' || passed == '\t') {
            const size_t next =
                source->text_.find_first_not_of(passed == '\t' ? " \t" : " \t\r\n", source->next_);
            source->next_ = std::min(next, source->text_.size());
        }
        return *this;
    }
};

Json JsonSource::parse(const Json::parser_callback_t& shouldKeep) {
    const auto withinLimit = [&](int depth, JsonEvent event, Json& value) {
        if (depth == maxNesting &&
            (event == JsonEvent::object_start || event == JsonEvent::array_start)) {
            throw InputError(place(offset()) + "nesting is over the limit of " +
                             pluralize(maxNesting, "level"));
        }
        return shouldKeep(depth, event, value);
    };
    try {
        return Json::parse(Cursor{this}, Cursor{this}, withinLimit, /*allow_exceptions=*/true,
                           /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        const SyntaxError syntaxError = parseSyntaxError(text_, offset(), error);
        throw BrokenJson(place(syntaxError.offset) + "broken JSON: " + syntaxError.cause +
                         showWithCaret(text_, syntaxError.offset));
    }
}

// The parser reads one byte past a number, and that byte may be the end of the line.
std::string JsonSource::line(size_t offset) const {
    const std::string_view before(text_.data(),
                                  std::min(text_.find_last_not_of(jsonBlanks, offset), offset));
    return "line " + std::to_string(firstLine_ + countNewlines(before));
}

std::string formatJson(const Json& value) {
    return value.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}
