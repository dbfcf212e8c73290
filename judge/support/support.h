// Plumbing that knows nothing of word ladders.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// A file or an argument that cannot be used. The message names the cause and what to do.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A fault of the machine or its tools, such as a full disk or a missing compiler.
struct MachineError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// An environment variable; empty if it is not set.
inline std::string getEnv(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

// Helpers for vectors.

using Lines = std::vector<std::string>;

template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
    std::move(more.begin(), more.end(), std::back_inserter(list));
}

template <class Item>
std::vector<Item> takeFirst(std::vector<Item> list, size_t count) {
    if (list.size() > count) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(count), list.end());
    }
    return list;
}

template <class Item>
bool contains(const std::vector<Item>& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

template <class Items, class Test>
size_t countIf(const Items& items, Test test) {
    return static_cast<size_t>(std::count_if(std::begin(items), std::end(items), test));
}

template <class Item, class Test>
std::vector<Item> filter(const std::vector<Item>& items, Test test) {
    std::vector<Item> kept;
    std::copy_if(items.begin(), items.end(), std::back_inserter(kept), test);
    return kept;
}

// Looking into text, and taking it apart.

bool isDigit(char c);
bool isNameCharacter(char c);
bool continuesCharacter(char byte);  // any byte of a UTF-8 character but the first
bool startsWith(std::string_view text, std::string_view prefix);
bool startsWithAny(std::string_view text, std::string_view characters);
bool endsWith(std::string_view text, std::string_view suffix);
bool contains(std::string_view text, std::string_view part);
bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
std::string_view trimLeft(std::string_view text, std::string_view characters);
std::string_view trimRight(std::string_view text, std::string_view characters);
std::string_view trim(std::string_view text);
std::string toLower(std::string_view text);
std::string replaceAll(std::string_view text, std::string_view part, std::string_view replacement);

// Erases from each `opening` through the next `closing`, or to the end if there is none.
std::string eraseSpans(std::string text, std::string_view opening, char closing);

Lines splitLines(std::string_view text);
std::vector<std::string> splitWords(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// "a, b, c", with a count in place of those after the first twenty.
std::string joinFirstFew(const Lines& names);

size_t countNewlines(std::string_view text);

// Numbers as people read and type them.

std::string withCommas(size_t number);

// "1 word", "5,000 words".
std::string pluralize(size_t count, std::string_view noun);
std::string withDecimals(double value, int decimals);

// Reads "5" and "5.0" as 5. Anything that is not a whole number in an int's range gives nothing.
std::optional<int> parseInteger(std::string_view text);

// "0.004 ms", "1.25 ms", "730 ms".
std::string formatMs(double ms);

// With an even count, it is the larger of the two values in the middle.
double median(std::vector<double> values);

// Other people's text, made safe for a message, a terminal or a shell.

// At most `maxBytes` of the text, cut between characters, with "…" where some is left out.
std::string shorten(std::string_view text, size_t maxBytes);

// Short, in double quotes, and on one line, so that it cannot pass for a line of the judge's own.
std::string quote(std::string_view text);

// Control characters and broken UTF-8 spelled out as \x1b, so that a terminal only displays them.
std::string printable(std::string_view text);

// The text as one word of a shell command.
std::string shellQuote(std::string_view text);

// The width of text on a terminal.

size_t displayWidth(std::string_view text);

// How much of printable text fits the width.
size_t bytesWithin(std::string_view text, size_t width);

// Fills the text up to the width with spaces, and adds at least one.
std::string pad(std::string_view text, size_t width);
std::string cutToWidth(std::string_view text, size_t width);

// Keeps both ends, since either may be what tells a name from the others.
std::string cutInMiddle(std::string_view text, size_t width);

// Whole files in and out. Every error names the file, in full if it is missing.

namespace fs = std::filesystem;

// Throws an InputError for more than 64 MB.
void checkSizeLimit(size_t bytes, const std::string& name);

// UTF-8 text within that limit, without its byte-order mark.
std::string readText(std::FILE* stream, const std::string& name);
std::string readText(const fs::path& path);

// The bytes as they are, with no limit. Empty for a file that is missing.
std::string readBytes(const fs::path& file);

// For a look into a file that may be anything. Empty also for one of more than 16 MB.
std::string readBytesIfSmall(const fs::path& file);

// A short name that stands for the text, or for the files' names, rights and content.
// A file as large as a precompiled header counts by its size and its change time.
std::string hashText(std::string_view text);
std::string hashFiles(const std::vector<std::string>& files);

// When a file's content, name or rights last changed. Unlike its date, this cannot be set back.
std::chrono::nanoseconds changeTimeOf(const fs::path& file);

// Such as ".json", in lower case.
std::string extensionOf(const fs::path& path);

void makeFolder(const fs::path& folder);

// Where the path leads, also through a missing folder or a link to a missing file.
fs::path resolvedPath(const fs::path& path);

// The file appears whole or not at all, and its folder is made if it is missing. A file that a new
// one cannot replace, as in a read-only folder, is written in place.
void writeText(const fs::path& path, std::string_view text);

// Like writeText, but returns false if the name is taken.
bool writeNewText(const fs::path& path, std::string_view text);

// A pipe, a terminal or our own output, which "-" names too: something to append to, and never to
// replace.
bool isStream(const fs::path& path);
bool isStandardOutput(const fs::path& path);
void appendText(const fs::path& path, std::string_view text);

// What a folder holds, at any depth.

struct FolderContent {
    Lines files{};          // in order, without the copies that editors leave
    Lines hiddenFolders{};  // these are not searched
    Lines errors{};         // one for each folder that cannot be read
};

// Empty for a path that is not a folder.
FolderContent listFolder(const fs::path& folder);

bool isHidden(const fs::path& path);

// Each of these gives one warning, or none if nothing was left out.
Lines leftOutWarning(const Lines& paths, const std::string& reason);
Lines hiddenFolderWarning(const FolderContent& content, bool (*isWanted)(const fs::path&));
