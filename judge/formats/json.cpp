#include "formats/json.h"

#include <algorithm>

#include "support/text.h"

namespace {

constexpr int maxNesting = 16;

std::string describeSyntaxError(const Json::exception& error) {
    std::string_view reason = error.what();
    for (const std::string_view libraryPrefix : {"] ", " - "}) {
        const size_t at = reason.substr(0, reason.find('\'')).find(libraryPrefix);
        if (at != std::string_view::npos) reason.remove_prefix(at + libraryPrefix.size());
    }
    return "broken JSON: " + shortened(reason, 160) +
           ". Look for a missing bracket, a missing or trailing comma, a quote other than \", or a "
           "no-break space; " +
           otherShapeAdvice;
}

}  // namespace

std::string plainKey(std::string_view key) {
    std::string plain = lowercase(key);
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

Json JsonSource::parse(const Json::parser_callback_t& keeps) {
    const auto withinLimit = [&](int depth, JsonEvent event, Json& value) {
        if (depth == maxNesting &&
            (event == JsonEvent::object_start || event == JsonEvent::array_start)) {
            throw Refusal(place(offset()) + "nesting is over the limit of " +
                          counted(maxNesting, "level"));
        }
        return keeps(depth, event, value);
    };
    try {
        return Json::parse(Cursor{this}, Cursor{this}, withinLimit, /*allow_exceptions=*/true,
                           /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        throw Refusal(place(offset()) + describeSyntaxError(error));
    }
}

// The parser reads one byte past a number, and that byte may be the end of the line.
std::string JsonSource::line(size_t offset) const {
    return lineAt(text_, text_.find_last_not_of(" \t\r\n", offset));
}
