// What a name stands for, and what the text after it does to it.
#include "paste/tokens.h"

namespace {

bool isBeyondAscii(char byte) { return (byte & 0x80) != 0; }

}  // namespace

// An English name, or a run of Chinese.
std::string_view nameAt(std::string_view text) {
    const auto continues = isBeyondAscii(text[0]) ? isBeyondAscii : isNameCharacter;
    size_t size = 0;
    while (size < text.size() && continues(text[size])) ++size;
    return text.substr(0, size);
}

std::string_view lastName(std::string_view text) {
    size_t start = text.size();
    while (start > 0 && isNameCharacter(text[start - 1])) --start;
    return text.substr(start);
}

Argument argumentNamed(const std::string& key) {
    if (key == "wordlist") return Argument::WordList;
    for (const char* start : {"begin", "start", "source", "src"}) {
        if (startsWith(key, start) || key == "from") return Argument::BeginWord;
    }
    for (const char* start : {"end", "target", "goal", "dest"}) {
        if (startsWith(key, start) || key == "to") return Argument::EndWord;
    }
    return Argument::Unnamed;
}

std::string normalizeKey(std::string_view key) {
    std::string plain = toLower(key);
    const auto separates = [](char c) { return c == '_' || c == '-' || c == ' '; };
    plain.erase(std::remove_if(plain.begin(), plain.end(), separates), plain.end());
    return plain;
}

bool assigns(std::string_view after) {
    after = trimLeft(after, " \"*+");
    return startsWithAny(after, "=:") && !startsWith(after, "==");
}

// Any method may change its object, as .push_back(word) does, unless we know that it does not.
bool callsMethod(std::string_view after) {
    after = trimLeft(after, " ");
    if (!startsWith(after, ".") || after.size() == 1) return false;
    const std::string method(nameAt(after.substr(1)));
    return startsWith(after.substr(1 + method.size()), "(") &&
           !contains({"size", "length", "len", "empty", "begin", "end", "iter", "clone"}, method);
}

bool changesList(std::string_view after) {
    constexpr size_t longestIndex = 40;
    if (!startsWith(after, "["))
        return callsMethod(after) || startsWith(trimLeft(after, " "), "+=");
    after = after.substr(after.substr(0, longestIndex).find(']') + 1);
    return assigns(after) && !startsWith(after, ":");
}
