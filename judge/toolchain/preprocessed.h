// A solution as the compiler's own preprocessor gives it back. Comments, macros and #if are gone
// by then, so every brace that is left is a real one.
#pragma once

#include <optional>

#include "support/support.h"

class Preprocessed {
public:
    // `text` starts at the solution's first line, and has the preprocessor's line markers.
    explicit Preprocessed(std::string text = "");

    // Those that the solution itself includes, and that are not the system's.
    const Lines& localHeaders() const { return localHeaders_; }

    bool headerDefines(const std::string& type) const;

    // Nothing, if it defines no main().
    std::optional<std::string> withoutMain() const;

    // Whether the array that is declared on this line of the solution has an initialiser.
    bool initialises(const std::string& array, size_t line) const;

private:
    // Of the solution and its local headers.
    struct Token {
        std::string text;
        size_t offset;
        size_t line;
        bool isInHeader;
    };

    std::string_view tokenAt(size_t index) const;
    size_t pastBrackets(size_t opening) const;

    std::string text_;
    std::vector<Token> tokens_;
    Lines localHeaders_;
};
