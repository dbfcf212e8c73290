#include <sys/stat.h>
#include <unistd.h>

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

MachineError writeError(const std::string& name) {
    const std::string reason = std::strerror(errno);
    return MachineError(name + ": cannot be written: " + reason);
}

bool tryAppend(const fs::path& path, std::string_view text) {
    const OpenFile file(std::fopen(path.c_str(), "ab"), std::fclose);
    return file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
           std::fflush(file.get()) == 0;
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

bool isStream(const fs::path& path) {
    struct stat named {};
    if (stat(path.c_str(), &named) != 0) return false;
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat ours {};
        fstat(descriptor, &ours);
        if (ours.st_dev == named.st_dev && ours.st_ino == named.st_ino) return true;
    }
    return S_ISFIFO(named.st_mode) || S_ISCHR(named.st_mode);
}

std::string extensionOf(const fs::path& path) { return toLower(path.extension().string()); }

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) {
        throw InputError(folder.string() + ": cannot be used as a folder: " + error.message());
    }
}

void appendText(const fs::path& path, std::string_view text) {
    if (!tryAppend(path, text)) throw writeError(path.string());
}

// The first step resolves "missing/../name", and the second a link at that name.
fs::path resolvedPath(const fs::path& path) {
    return fs::weakly_canonical(fs::weakly_canonical(fs::absolute(path)));
}

void writeText(const fs::path& path, std::string_view text) {
    const fs::path target = resolvedPath(path);
    const TemporaryFolder drafts(target.parent_path());
    const fs::path draft = drafts.path() / "draft";
    if (!tryAppend(draft, text)) throw writeError(path.string());
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    if (std::rename(draft.c_str(), target.c_str()) != 0) throw writeError(path.string());
}

bool writeNewText(const fs::path& path, std::string_view text) {
    if (fs::exists(fs::symlink_status(path))) return false;
    const TemporaryFolder drafts(path.parent_path());
    const fs::path draft = drafts.path() / "draft";
    // Unlike a rename, a link never replaces a file.
    if (tryAppend(draft, text) && link(draft.c_str(), path.c_str()) == 0) return true;
    if (errno == EEXIST) return false;
    throw writeError(path.string());
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    makeFolder(parent);
    std::string name = (parent / ".tmp-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw writeError(parent.string());
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}
