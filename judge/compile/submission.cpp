#include "compile/submission.h"

#include <algorithm>
#include <utility>

#include "support/text.h"

namespace {

constexpr size_t nowhere = std::string_view::npos;

bool isMarker(std::string_view line, std::initializer_list<std::string_view> markers) {
    const std::string_view comment = withoutLeading(line, " \t/*#");
    return std::any_of(markers.begin(), markers.end(),
                       [&](std::string_view marker) { return startsWith(comment, marker); });
}

bool opensRegion(std::string_view line) {
    return isMarker(
        line, {"@lc code=start", "@lc code=begin", "@leet start", "leetcode submit region begin"});
}

bool closesRegion(std::string_view line) {
    return isMarker(line, {"@lc code=end", "@leet end", "leetcode submit region end"});
}

size_t sizeThrough(std::string_view text, std::string_view closer, size_t from) {
    return std::min(text.find(closer, from), text.size() - closer.size()) + closer.size();
}

// Up to the closing character or the end of the line, whichever has no backslash before it.
size_t sizeUntil(std::string_view text, char closer) {
    size_t size = 1;
    while (size < text.size() && text[size] != closer && text[size] != '\n') {
        size += startsWith(text.substr(size), "\\\r\n") ? 3U : text[size] == '\\' ? 2U : 1U;
    }
    return std::min(size + 1, text.size());
}

// Just enough of C++'s tokens that a brace in a comment, a literal or a directive is not counted.
std::string_view firstToken(std::string_view text) {
    if (startsWith(text, "/*")) return text.substr(0, sizeThrough(text, "*/", 2));
    if (startsWith(text, "//") || text[0] == '#') return text.substr(0, sizeUntil(text, '\n'));
    if (text[0] == '"' || text[0] == '\'') return text.substr(0, sizeUntil(text, text[0]));
    if (startsWith(text, "R\"") && contains(text, "(")) {
        const std::string closer = ")" + std::string(text.substr(2, text.find('(') - 2)) + '"';
        return text.substr(0, sizeThrough(text, closer, 2));
    }
    const bool isNumber = text[0] >= '0' && text[0] <= '9';  // as in 1'000
    const auto continues = [&](char c) {
        return isAlphanumeric(c) || c == '_' || (isNumber && c == '\'');
    };
    const auto size = std::find_if_not(text.begin(), text.end(), continues) - text.begin();
    return text.substr(0, std::max<size_t>(static_cast<size_t>(size), 1));
}

}  // namespace

Source submittedPart(const Source& file) {
    const std::vector<std::string> lines = splitLines(file.text);
    const auto opening = std::find_if(lines.begin(), lines.end(), opensRegion);
    if (opening == lines.end()) return file;
    const auto closing = std::find_if(opening, lines.end(), closesRegion);
    const auto linesBefore = static_cast<size_t>(opening - lines.begin()) + 1;
    return {file.path, std::string(linesBefore, '\n') + joined({opening + 1, closing}, "\n"),
            std::to_string(linesBefore + 1) + "-" + std::to_string(closing - lines.begin())};
}

std::string withoutMainBody(std::string text) {
    std::string blanked = text;
    size_t depth = 0;
    size_t body = nowhere;
    bool inMain = false;
    for (size_t at = 0; at < text.size();) {
        const std::string_view token = firstToken(std::string_view(text).substr(at));
        if (depth == 0 && (token == "main" || token == ";" || token == "try")) {
            inMain = token == "main";
        }
        if (token == "{" && depth++ == 0 && inMain) body = at;
        if (body != nowhere && token[0] != '#') {  // an #if needs its #endif
            for (size_t i = at; i < at + token.size(); ++i) {
                blanked[i] = text[i] == '\n' ? '\n' : ' ';
            }
        }
        if (token == "}" && --depth == 0 && body != nowhere) {
            blanked[std::exchange(body, nowhere)] = ';';
            inMain = false;
        }
        at += token.size();
    }
    return body == nowhere ? blanked : text;
}
