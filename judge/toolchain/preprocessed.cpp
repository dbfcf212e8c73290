#include "toolchain/preprocessed.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "toolchain/toolchain.h"

namespace {

// # 12 "file.h" 1 3
struct LineMarker {
    size_t line = 0;
    std::string file;
    bool entersFile = false;
    bool leavesFile = false;
    bool isSystem = false;
};

std::optional<LineMarker> parseLineMarker(std::string_view directive) {
    std::istringstream words{std::string(directive.substr(1))};
    LineMarker marker;
    if (!(words >> marker.line >> std::quoted(marker.file))) return std::nullopt;
    for (std::string flag; words >> flag;) {
        marker.entersFile |= flag == "1";
        marker.leavesFile |= flag == "2";
        marker.isSystem |= flag == "3";
    }
    return marker;
}

}  // namespace

Preprocessed::Preprocessed(std::string text) : text_(std::move(text)) {
    std::vector<LineMarker> headers;  // those that are open
    size_t line = 1;
    for (size_t at = 0; at < text_.size();) {
        const std::string_view rest = std::string_view(text_).substr(at);
        const bool isDirective = rest[0] == '#' && (at == 0 || text_[at - 1] == '\n');
        const bool isSystem = !headers.empty() && headers.back().isSystem;
        const std::string_view token =
            isDirective || isSystem ? rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1)
                                    : firstToken(rest);
        if (!isDirective && !isSystem && !trim(token).empty()) {
            tokens_.push_back({std::string(token), at, line, !headers.empty()});
        }
        at += token.size();
        line += countNewlines(token);

        const auto marker = isDirective ? parseLineMarker(token) : std::nullopt;
        if (!marker) continue;
        line = marker->line;
        if (marker->entersFile && headers.empty() && !marker->isSystem) {
            localHeaders_.push_back(fs::path(marker->file).filename());
        }
        if (marker->entersFile) headers.push_back(*marker);
        if (marker->leavesFile && !headers.empty()) headers.pop_back();
    }
}

bool Preprocessed::headerDefines(const std::string& type) const {
    for (size_t i = 0; i < tokens_.size(); ++i) {
        const bool opensType = tokenAt(i) == "struct" || tokenAt(i) == "class";
        const bool hasBody = tokenAt(i + 2) == "{" || tokenAt(i + 2) == ":";
        if (tokens_[i].isInHeader && opensType && tokenAt(i + 1) == type && hasBody) return true;
    }
    return false;
}

// Looks at each declaration that is outside all brackets.
std::optional<std::string> Preprocessed::withoutMain() const {
    size_t start = 0;
    bool isMain = false;
    for (size_t i = 0; i < tokens_.size();) {
        const std::string_view token = tokenAt(i);
        isMain |= token == "main" && tokenAt(i + 1) == "(" && (i == 0 || tokenAt(i - 1) != ":");
        i = token == "{" || token == "(" ? pastBrackets(i) : i + 1;
        if ((token != ";" && token != "{") || tokenAt(i) == "catch") continue;
        if (isMain && token == "{" && i <= tokens_.size()) {
            std::string blanked = text_;
            for (size_t gone = start; gone < i; ++gone) {
                const auto first = blanked.begin() + static_cast<ptrdiff_t>(tokens_[gone].offset);
                const auto last = first + static_cast<ptrdiff_t>(tokens_[gone].text.size());
                std::replace_if(
                    first, last, [](char c) { return c != '\n'; }, ' ');
            }
            return blanked;
        }
        start = i;
        isMain = false;
    }
    return std::nullopt;
}

bool Preprocessed::initialises(const std::string& array, size_t line) const {
    for (size_t i = 0; i < tokens_.size(); ++i) {
        if (tokens_[i].line != line || tokenAt(i) != array || tokenAt(i + 1) != "[") continue;
        size_t next = i + 1;
        while (tokenAt(next) == "[") next = pastBrackets(next);
        return tokenAt(next) == "=" || tokenAt(next) == "{";
    }
    return false;
}

std::string_view Preprocessed::tokenAt(size_t index) const {
    return index < tokens_.size() ? std::string_view(tokens_[index].text) : "";
}

// Beyond the last token's end, if the bracket is never closed.
size_t Preprocessed::pastBrackets(size_t opening) const {
    const std::string_view opener = tokenAt(opening);
    const std::string_view closer = opener == "{" ? "}" : opener == "(" ? ")" : "]";
    size_t depth = 0;
    for (size_t i = opening; i < tokens_.size(); ++i) {
        if (tokenAt(i) == opener) ++depth;
        if (tokenAt(i) == closer) --depth;
        if (depth == 0) return i + 1;
    }
    return tokens_.size() + 1;
}
