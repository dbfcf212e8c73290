// For the code that works with the JSON library's own types.
#pragma once

#include <nlohmann/json.hpp>

#include "formats/formats.h"

// The library's parser, with the project's limit on nesting, and errors that give the line.

using Json = nlohmann::ordered_json;
using JsonEvent = Json::parse_event_t;

constexpr const char* otherShapeAdvice =
    "for text of another shape, use make add or word-ladder add";

// Indented JSON text. Broken UTF-8 in a string becomes U+FFFD.
std::string formatJson(const Json& value);

// The error for text that is not JSON at all. Its message shows the line, with the place marked.
struct BrokenJson : InputError {
    using InputError::InputError;
};

class JsonSource {
public:
    JsonSource(const std::string& text, const std::string& name, size_t firstLine = 1)
        : text_(text), name_(name), firstLine_(firstLine) {}

    // `shouldKeep` says whether the tree is to hold what has just been read.
    Json parse(const Json::parser_callback_t& shouldKeep);

    size_t offset() const { return next_ == 0 ? 0 : next_ - 1; }  // of the last byte read
    std::string line(size_t offset) const;                        // "line 3"
    std::string place(size_t offset) const { return name_ + ", " + line(offset) + ": "; }

private:
    struct Cursor;

    const std::string& text_;
    const std::string& name_;
    size_t firstLine_;
    size_t next_ = 0;
};

// One JSON object as a case, wherever it stands.

// `key` is the one at fault, as normalizeKey spells it; it is empty if the fault is the whole
// case's.
struct BadCase : InputError {
    std::string key;

    BadCase(const std::string& reason, std::string key) : InputError(reason), key(std::move(key)) {}
};

bool isCaseKey(std::string_view key);

// The first of beginWord, endWord and wordList that the object lacks.
std::optional<std::string> missingKey(const Json& object);

// The case has no name yet. `unknownKeys` are those that the reader has taken out of the object.
Case parseCase(const Json& object, const Lines& unknownKeys = {});
