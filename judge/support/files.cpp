#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>
#include <sstream>

#include "support/support.h"

namespace {

constexpr size_t blockBytes = 65536;

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

InputError readError(const std::string& name) {
    const std::string reason = std::strerror(errno);
    return InputError(name + ": cannot be read: " + reason);
}

}  // namespace

void checkSizeLimit(size_t bytes, const std::string& name) {
    if (bytes <= size_t{64} << 20) return;
    throw InputError(name + ": is over the limit of 64 MB; split it or make it smaller");
}

std::string readText(std::FILE* stream, const std::string& name) {
    std::string text;
    std::array<char, blockBytes> block;
    while (const size_t size = std::fread(block.data(), 1, block.size(), stream)) {
        checkSizeLimit(text.size() + size, name);
        text.append(block.data(), size);
    }
    if (std::ferror(stream) != 0) throw readError(name);
    if (text.find('\0') != std::string::npos) {
        throw InputError(name +
                         ": contains zero bytes, as UTF-16 and binary files do; save it as UTF-8");
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (startsWith(text, byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

std::string readText(const fs::path& path) {
    const OpenFile file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file && errno == ENOENT) {
        throw InputError(fs::absolute(path).lexically_normal().string() +
                         ": there is no such file");
    }
    if (!file) throw readError(path.string());
    return readText(file.get(), path.string());
}

std::string readBytes(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string readBytesIfSmall(const fs::path& file) {
    constexpr uintmax_t largest = 16 << 20;
    std::error_code hasNoSize;
    return fs::file_size(file, hasNoSize) <= largest ? readBytes(file) : "";
}

std::string hashText(std::string_view text) {
    return std::to_string(std::hash<std::string_view>()(text));
}

std::string hashFiles(const std::vector<std::string>& files) {
    constexpr uintmax_t largestRead = 16 << 20;
    std::string digests;
    std::array<char, blockBytes> block;
    for (const std::string& name : files) {
        std::error_code missing;
        digests += name + std::to_string(static_cast<int>(fs::status(name, missing).permissions()));
        const uintmax_t bytes = fs::file_size(name, missing);
        if (!missing && bytes > largestRead) {
            digests += std::to_string(bytes) + " " + std::to_string(changeTimeOf(name).count());
            continue;
        }
        const OpenFile file(std::fopen(name.c_str(), "rb"), std::fclose);
        if (!file) continue;
        while (const size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
            digests += hashText({block.data(), size});
        }
    }
    return hashText(digests);
}

std::chrono::nanoseconds changeTimeOf(const fs::path& file) {
    struct stat facts {};
    if (stat(file.c_str(), &facts) != 0) return {};
#ifdef __APPLE__
    const timespec changed = facts.st_ctimespec;
#else
    const timespec changed = facts.st_ctim;
#endif
    return std::chrono::seconds(changed.tv_sec) + std::chrono::nanoseconds(changed.tv_nsec);
}

std::string extensionOf(const fs::path& path) { return toLower(path.extension().string()); }
