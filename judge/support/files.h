// Whole files in and out. Every failure is a Refusal that names the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace fs = std::filesystem;

constexpr size_t maxTextBytes = size_t{64} << 20;

// UTF-8 text of at most `maxTextBytes`, without its byte-order mark.
std::string readText(std::FILE* stream, const std::string& name);
std::string readText(const fs::path& path);

// Makes the folder too, if it is missing.
void writeText(const fs::path& path, std::string_view text);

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
