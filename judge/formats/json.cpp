#include "formats/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "paste/paste.h"

namespace {

using Json = nlohmann::ordered_json;

constexpr size_t maxNesting = 16;
constexpr size_t bytesAround = 36;  // of an error, in its message

constexpr std::string_view jsonBlanks = " \t\r\n";

struct SyntaxError {
    size_t offset;
    std::string cause;
};

// The library says "invalid literal" for anything that starts no value, and stops after as much of
// true, false or null as fits.
SyntaxError describeStrayText(std::string_view text, size_t offset) {
    const size_t start = trimRight(text.substr(0, offset), allLetters).size();
    if (!contains({"true", "false", "null"}, std::string(text.substr(start, offset - start))))
        offset = start;
    const auto goesOn = isNameCharacter(text[offset]) ? isNameCharacter : continuesCharacter;
    const std::string stray(text.begin() + offset,
                            std::find_if_not(text.begin() + offset + 1, text.end(), goesOn));
    if (stray == "\u00A0") return {offset, "this is a no-break space"};
    if (contains({"'", "‘", "’", "“", "”"}, stray))
        return {offset, "text needs straight double quotes"};
    return {offset, "unexpected " + shorten(stray, bytesAround)};
}

// The library stops at the last byte that it has read, and speaks of its own tokens. `valueEnd` is
// where it stood after the last key or value.
SyntaxError parseSyntaxError(std::string_view text, size_t offset, size_t valueEnd,
                             std::string cause) {
    for (const std::string_view libraryPrefix : {"] ", " - "}) {
        const size_t at = cause.substr(0, cause.find('\'')).find(libraryPrefix);
        if (at != std::string::npos) cause.erase(0, at + libraryPrefix.size());
    }
    cause = cause.substr(0, cause.find("; last read"));
    const size_t comma = text.find_first_of(",/", valueEnd);  // unless a comment comes first
    const bool closes = startsWith(cause, "unexpected '}'") || startsWith(cause, "unexpected ']'");
    if (closes && comma < offset && text[comma] == ',') {
        return {comma, "no value follows this comma; remove it"};
    }
    if (cause == "invalid literal") return describeStrayText(text, offset);
    // The library takes any first character from U+F000 up, such as ｛, for a broken BOM.
    if (startsWith(cause, "invalid BOM")) return describeStrayText(text, 0);
    if (containsAny(cause, {"end of input; ", "missing closing"})) {
        // A blank text has no last character to point at.
        return {std::min(text.find_last_not_of(jsonBlanks), offset), "the text ends too soon"};
    }
    if (startsWith(cause, "unexpected string")) offset = text.rfind('"', offset - 1);
    if (contains(cause, "expected end of input")) return {offset, "it is not one object or array"};
    if (containsAny(cause, {"U+000A", "U+000D"})) {
        return {text.find_last_not_of(jsonBlanks, offset), "a quote is not closed"};
    }
    return {offset, replaceAll(replaceAll(cause, "; expected '}'", "; expected , or }"),
                               "; expected ']'", "; expected , or ]")};
}

// The part of the line around the offset, and a caret under it.
std::string showWithCaret(std::string_view text, size_t offset) {
    size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
    if (offset - start > bytesAround) start = offset - bytesAround;
    while (start < offset && continuesCharacter(text[start])) ++start;
    const std::string_view rest = text.substr(offset, text.find_first_of("\r\n", offset) - offset);
    const std::string before = replaceAll(text.substr(start, offset - start), "\t", " ");
    return "\n    " + before + shorten(rest, bytesAround) + "\n    " +
           std::string(displayWidth(before), ' ') + "^";
}

// Tells how far the parser has read. It passes over the blanks after a line end or a tab, which no
// string can hold: the library would keep each for its error message, spelled out in eight bytes.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    std::string_view text;
    size_t* next;

    reference operator*() const { return text[*next]; }
    bool operator!=(const Cursor& /*end*/) const { return *next < text.size(); }
    bool operator==(const Cursor& end) const { return !(*this != end); }

    Cursor& operator++() {
        const char passed = text[*next];
        ++*next;
        if (passed == '\n' || passed == '\r' || passed == '\t') {
            const std::string_view blanks = passed == '\t' ? " \t" : jsonBlanks;
            *next = std::min(text.find_first_not_of(blanks, *next), text.size());
        }
        return *this;
    }
};

// The library calls these as it reads. Each returns true, to go on.
class TreeBuilder : public Json::json_sax_t {
public:
    TreeBuilder(const JsonSource& source, size_t& next) : source_(source), next_(next) {}

    JsonNode parse(bool isWholeText) {
        const Cursor cursor{source_.text, &next_};
        Json::sax_parse(cursor, cursor, this, Json::input_format_t::json, isWholeText,
                        /*ignore_comments=*/true);
        return std::move(open_[0].items[0]);
    }

    bool null() override { return add(Type::Null, "null"); }
    bool boolean(bool value) override { return add(Type::Boolean, value ? "true" : "false"); }
    bool number_integer(int64_t value) override { return add(Type::Number, std::to_string(value)); }
    bool number_unsigned(uint64_t value) override {
        return add(Type::Number, std::to_string(value));
    }
    bool number_float(double /*value*/, const std::string& text) override {
        return add(Type::Number, text);
    }
    bool string(std::string& text) override { return add(Type::String, text); }
    bool binary(Json::binary_t& /*bytes*/) override { return true; }  // text has none
    bool start_object(size_t /*size*/) override { return open(Type::Object); }
    bool start_array(size_t /*size*/) override { return open(Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& key) override {
        open_.back().items.push_back({Type::Null, line(), key});
        valueEnd_ = offset();
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        const auto [at, cause] = parseSyntaxError(source_.text, offset(), valueEnd_, error.what());
        throw BrokenJson(source_.place(source_.lineAt(at)) + "broken JSON: " + cause +
                         showWithCaret(source_.text, at));
    }

private:
    using Type = JsonNode::Type;

    size_t offset() const { return next_ == 0 ? 0 : next_ - 1; }  // of the last byte read
    size_t line() const { return source_.lineAt(offset()); }

    bool add(Type type, const std::string& text) {
        JsonNode& parent = open_.back();
        if (parent.items.size() == maxWords && normalizeKey(parent.key) == "wordlist") {
            refuse(parent.key + " is over the limit of " + pluralize(maxWords, "word"));
        }
        if (!parent.isObject()) parent.items.push_back({type, line()});
        parent.items.back().type = type;
        parent.items.back().text = text;
        valueEnd_ = offset();
        return true;
    }

    bool open(Type type) {
        if (open_.size() > maxNesting) {
            refuse("nesting is over the limit of " + pluralize(maxNesting, "level"));
        }
        add(type, "");
        open_.push_back(open_.back().items.back());
        return true;
    }

    bool close() {
        JsonNode closed = std::move(open_.back());
        open_.pop_back();
        open_.back().items.back() = std::move(closed);
        valueEnd_ = offset();
        return true;
    }

    [[noreturn]] void refuse(const std::string& reason) const {
        throw InputError(source_.place(line()) + reason);
    }

    const JsonSource& source_;
    size_t& next_;
    size_t valueEnd_ = 0;
    std::vector<JsonNode> open_{{Type::Array, 0}};  // the first one holds the root
};

}  // namespace

JsonNode JsonSource::parse() const {
    size_t offset = 0;
    return TreeBuilder(*this, offset).parse(/*isWholeText=*/true);
}

JsonNode JsonSource::parseAt(size_t& offset) const {
    return TreeBuilder(*this, offset).parse(/*isWholeText=*/false);
}

// The parser reads one byte past a number, and that byte may be the end of the line.
size_t JsonSource::lineAt(size_t offset) const {
    const size_t end = std::min(text.find_last_not_of(jsonBlanks, offset), offset);
    if (end < countedBytes) return 1 + countNewlines(text.substr(0, end));
    countedNewlines += countNewlines(text.substr(countedBytes, end - countedBytes));
    countedBytes = end;
    return 1 + countedNewlines;
}

std::string formatJsonString(const std::string& text) {
    return Json(text).dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}
