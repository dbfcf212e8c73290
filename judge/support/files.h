// Whole files in and out. Every failure is a Refusal that names the file, in full if it is missing.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fs = std::filesystem;

struct Source {
    std::string path;
    std::string text;
    std::string markedLines{};  // "3-25", where an editor plug-in's markers chose the text
};

// The limit is 64 MB.
void refuseIfTooLarge(size_t bytes, const std::string& name);

// UTF-8 text within that limit, without its byte-order mark.
std::string readText(std::FILE* stream, const std::string& name);
std::string readText(const fs::path& path);

// As it is, with no check. Empty for a file that is missing.
std::string bytesOf(const fs::path& file);

// A short name that stands for the text, or for the files' names, rights and content.
std::string digest(std::string_view text);
std::string digestOfFiles(const std::vector<std::string>& files);

// When its content, name or rights last changed. Unlike its date, this cannot be set back.
std::chrono::nanoseconds changeTimeOf(const fs::path& file);

// In lower case, with its dot.
std::string extensionOf(const fs::path& path);

void makeFolder(const fs::path& folder);

// Where the path leads, also if it goes through a folder that is missing.
fs::path resolvedPath(const fs::path& path);

// The file appears whole or not at all. Its folder is made if it is missing.
void writeText(const fs::path& path, std::string_view text);

// The same, but it gives false rather than replace anything.
bool writeNewText(const fs::path& path, std::string_view text);

// A pipe, a terminal or our own output: something to append to, and never to replace.
bool isStream(const fs::path& path);
void appendText(const fs::path& path, std::string_view text);

// A folder of its own inside `parent`, removed with its contents at the end of the scope.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};
