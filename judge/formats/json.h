// The library's parser, with the project's limit on nesting, and refusals that give the line.
#pragma once

#include <nlohmann/json.hpp>

#include "support/refusal.h"

using Json = nlohmann::ordered_json;
using JsonEvent = Json::parse_event_t;

constexpr const char* otherShapeAdvice =
    "for text of another shape, use make add or word-ladder add";

// beginWord, BeginWord and begin_word are one key.
std::string plainKey(std::string_view key);

// Broken UTF-8 becomes U+FFFD.
std::string jsonText(const Json& value);

// Not JSON at all. Its message shows the line, with the place marked.
struct BrokenJson : Refusal {
    using Refusal::Refusal;
};

class JsonSource {
public:
    JsonSource(const std::string& text, const std::string& name, size_t firstLine = 1)
        : text_(text), name_(name), firstLine_(firstLine) {}

    // `keeps` says whether the tree is to hold what has just been read.
    Json parse(const Json::parser_callback_t& keeps);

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
