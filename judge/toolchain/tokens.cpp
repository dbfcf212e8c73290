// C++ text as tokens, so that what is in a comment or a string is not taken for code.
#include <iomanip>
#include <sstream>

#include "toolchain/toolchain.h"

namespace {

std::string_view upTo(std::string_view text, std::string_view closer, size_t from) {
    return text.substr(0, std::min(text.find(closer, from), text.size()) + closer.size());
}

// clang, and so LeetCode, takes each of these for a space. g++ takes none.
bool isUnicodeSpace(std::string_view token) {
    const bool isTypographic = token >= "\u2000" && token <= "\u200A";
    return isTypographic || contains({"\u0085", "\u00A0", "\u1680", "\u180E", "\u2028", "\u2029",
                                      "\u202F", "\u205F", "\u3000"},
                                     token);
}

// Of a token that is one character of UTF-8.
unsigned codePointOf(std::string_view character) {
    unsigned code = static_cast<unsigned char>(character[0]) & (0x7FU >> character.size());
    for (const char byte : character.substr(1))
        code = code << 6 | (static_cast<unsigned>(byte) & 0x3F);
    return code;
}

bool isInvisible(std::string_view token) {
    return (token >= "\u200B" && token <= "\u200F") ||
           contains({"\u00AD", "\u2060", "\uFEFF"}, token);
}

// Curly quotes, dashes and maths signs; Chinese punctuation; full-width forms. Not Chinese letters,
// which may stand in a name.
bool looksLikePunctuation(std::string_view token) {
    return (token >= "\u2010" && token <= "\u22FF") || (token >= "\u3001" && token <= "\u301F") ||
           (token >= "\uFF01" && token <= "\uFF5E");
}

std::string describeCharacter(std::string_view token) {
    std::ostringstream name;
    name << (isInvisible(token) ? "an invisible character" : "the character " + std::string(token));
    name << " (U+" << std::uppercase << std::hex << std::setfill('0') << std::setw(4)
         << codePointOf(token) << ")";
    return name.str();
}

// The name that the token at `at` stands in, as it looks on the screen.
std::string visibleNameAround(const std::vector<std::string_view>& tokens, size_t at) {
    const auto isPart = [&](size_t i) {
        return isNameCharacter(tokens[i][0]) || isInvisible(tokens[i]);
    };
    while (at > 0 && isPart(at - 1)) --at;
    std::string name;
    for (; at < tokens.size() && isPart(at); ++at) {
        if (!isInvisible(tokens[at])) name += tokens[at];
    }
    return name;
}

}  // namespace

std::string_view firstToken(std::string_view text) {
    if (startsWith(text, "//")) return upTo(text, "\n", 2);
    if (startsWith(text, "/*")) return upTo(text, "*/", 2);
    if (startsWith(text, "R\"")) {
        return upTo(text, ")" + std::string(text.substr(2, text.find('(') - 2)) + '"', 2);
    }
    size_t size = 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (size < text.size() && text[size] != text[0] && text[size] != '\n') {
            size += text[size] == '\\' ? 2U : 1U;
        }
        return text.substr(0, size + 1);
    }
    const auto continues = [&](char c) {
        if (!isNameCharacter(text[0])) return continuesCharacter(c);
        return isNameCharacter(c) || (isDigit(text[0]) && c == '\'');  // as in 1'000
    };
    while (size < text.size() && continues(text[size])) ++size;
    return text.substr(0, size);
}

std::vector<std::string_view> splitTokens(std::string_view text) {
    std::vector<std::string_view> tokens;
    for (; !text.empty(); text.remove_prefix(tokens.back().size())) {
        tokens.push_back(firstToken(text));
    }
    return tokens;
}

std::string withPlainSpaces(std::string_view code) {
    std::string plain;
    for (const std::string_view token : splitTokens(code)) {
        const bool isComment = token[0] == '/';  // it may hold a plug-in's marker
        if (isComment) {
            plain += replaceAll(token, "\u00A0", " ");
        } else {
            plain += isUnicodeSpace(token) ? " " : token;
        }
    }
    return plain;
}

// g++ takes such a character for part of a name. It then stumbles on that line, on the first word
// after it, or on a use of the name that was meant.
std::optional<StrayCharacter> findStrayCharacter(std::string_view code, size_t lineOfError,
                                                 std::string_view error) {
    std::optional<StrayCharacter> last;  // if no code has followed it
    size_t line = 1;
    bool isInDirective = false;
    const std::vector<std::string_view> tokens = splitTokens(code);
    for (size_t i = 0; i < tokens.size() && line <= lineOfError; ++i) {
        const std::string_view token = tokens[i];
        const bool isStray = isInvisible(token) || looksLikePunctuation(token);
        const auto isQuoted = [&](size_t at) {
            return at < tokens.size() && isNameCharacter(tokens[at][0]) &&
                   contains(error, "'" + std::string(tokens[at]) + "' was not declared");
        };
        if (isStray && (line == lineOfError || !isInDirective)) {
            last = {line, describeCharacter(token)};
            if (line == lineOfError || isQuoted(i - 1) || isQuoted(i + 1)) break;
            if (isInvisible(token) && contains(error, "'" + visibleNameAround(tokens, i) + "'"))
                break;
        } else if (line < lineOfError && !trim(token).empty() && token[0] != '/') {
            last.reset();
        }
        isInDirective = (isInDirective || token == "#") && !endsWith(token, "\n");
        line += countNewlines(token);
    }
    return last;
}
