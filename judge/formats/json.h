// JSON as a tree that knows its lines. The library's own tree does not, and drops a repeated key.
#pragma once

#include "formats/formats.h"

struct JsonNode {
    enum class Type { Null, Boolean, Number, String, Array, Object };

    Type type;
    size_t line;  // of its key, if it has one
    std::string key{};
    std::string text{};  // a string's content, or how a number or a boolean is spelled
    std::vector<JsonNode> items{};

    bool isString() const { return type == Type::String; }
    bool isArray() const { return type == Type::Array; }
    bool isObject() const { return type == Type::Object; }

    // How harnesses leave a value out.
    bool isBlank() const { return type == Type::Null || (isString() && trim(text).empty()); }
};

// The error for text that is not JSON at all. Its message shows the line, with the place marked.
struct BrokenJson : InputError {
    using InputError::InputError;
};

struct JsonSource {
    std::string_view text;
    std::string name;
    mutable size_t countedBytes = 0;  // so that lineAt need not start from the top each time
    mutable size_t countedNewlines = 0;

    JsonNode parse() const;

    // The one value that starts at `offset`, which moves on to its end.
    JsonNode parseAt(size_t& offset) const;

    size_t lineAt(size_t offset) const;
    std::string place(size_t line) const { return name + ", line " + std::to_string(line) + ": "; }
};

// The text as a JSON string. Broken UTF-8 in it becomes U+FFFD.
std::string formatJsonString(const std::string& text);
