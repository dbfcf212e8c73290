#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "support/descriptor.h"
#include "support/support.h"

namespace {

MachineError writeError(const std::string& name) {
    const std::string reason = std::strerror(errno);
    return MachineError(name + ": cannot be written: " + reason);
}

bool tryWrite(std::FILE* file, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

// NFS may report a full quota only as the file is closed.
bool tryWrite(const fs::path& path, const char* mode, std::string_view text) {
    std::FILE* const file = std::fopen(path.c_str(), mode);
    if (file == nullptr) return false;
    const bool isWritten = tryWrite(file, text);
    const int cause = errno;
    const bool isClosed = std::fclose(file) == 0;
    if (!isWritten) errno = cause;
    return isWritten && isClosed;
}

// Standard output or standard error, if the path leads to one of them. Else null.
std::FILE* ownStreamAt(const fs::path& path) {
    if (path == "-" || path == "/dev/stdout") return stdout;
    struct stat named {};
    if (stat(path.c_str(), &named) != 0) return nullptr;
    for (std::FILE* const stream : {stdout, stderr}) {
        struct stat ours {};
        fstat(fileno(stream), &ours);
        if (ours.st_dev == named.st_dev && ours.st_ino == named.st_ino) return stream;
    }
    return nullptr;
}

// A folder of its own inside `parent`, removed with its contents at the end of the scope.
class DraftFolder {
public:
    explicit DraftFolder(const fs::path& parent) {
        makeFolder(parent);
        std::string name = (parent / ".tmp-XXXXXX").string();
        if (mkdtemp(name.data()) != nullptr) path_ = name;
    }
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder() {
        std::error_code ignored;
        if (exists()) fs::remove_all(path_, ignored);
    }

    bool exists() const { return !path_.empty(); }

    // The draft's path. `target` is the file that it is for.
    fs::path write(const fs::path& target, std::string_view text) const {
        fs::path draft = path_ / "draft";
        if (!exists() || !tryWrite(draft, "wb", text)) throw writeError(target.string());
        return draft;
    }

private:
    fs::path path_;
};

// False if the file would lose its owner, its rights or its other names, or cannot be replaced.
bool tryReplace(const fs::path& target, const fs::path& draft) {
    struct stat old {};
    if (stat(target.c_str(), &old) == 0) {
        const bool staysTheSame = old.st_nlink == 1 &&
                                  chown(draft.c_str(), old.st_uid, old.st_gid) == 0 &&
                                  chmod(draft.c_str(), old.st_mode) == 0;
        if (!staysTheSame) return false;
    }
    return std::rename(draft.c_str(), target.c_str()) == 0;
}

// The file keeps its blocks until the new text is in, so that the old text can be put back.
void overwrite(const fs::path& path, std::string_view text) {
    const auto tryOverwrite = [&](std::string_view content) {
        return tryWrite(path, "r+b", content) &&
               truncate(path.c_str(), static_cast<off_t>(content.size())) == 0;
    };
    const std::string old = readBytes(path);
    if (tryOverwrite(text)) return;
    const int cause = errno;
    tryOverwrite(old);
    errno = cause;
    throw writeError(path.string());
}

}  // namespace

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) {
        throw InputError(folder.string() + ": cannot be used as a folder: " + error.message());
    }
}

bool isStream(const fs::path& path) {
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    return ownStreamAt(path) != nullptr || fs::is_fifo(status) || fs::is_character_file(status);
}

bool isStandardOutput(const fs::path& path) {
    return ownStreamAt(path) == stdout && path != "/dev/null";
}

// Our own output may be a socket, which cannot be opened by its name.
void appendText(const fs::path& path, std::string_view text) {
    std::FILE* const own = ownStreamAt(path);
    const bool isWritten = own != nullptr ? tryWrite(own, text) : tryWrite(path, "ab", text);
    if (!isWritten) throw writeError(path.string());
}

// The library resolves "missing/../name", but no link whose target is missing.
fs::path resolvedPath(const fs::path& path) {
    constexpr int mostLinks = 40;
    fs::path resolved = fs::weakly_canonical(fs::absolute(path));
    for (int links = 0; links < mostLinks && fs::is_symlink(resolved); ++links) {
        resolved = fs::weakly_canonical(resolved.parent_path() / fs::read_symlink(resolved));
    }
    return fs::weakly_canonical(resolved);
}

void writeText(const fs::path& path, std::string_view text) {
    const fs::path target = resolvedPath(path);
    const bool isThere = fs::exists(target);
    const DraftFolder drafts(target.parent_path());
    if (isThere && !drafts.exists()) return overwrite(path, text);
    if (tryReplace(target, drafts.write(path, text))) return;
    if (!isThere) throw writeError(path.string());
    overwrite(path, text);
}

bool writeNewText(const fs::path& path, std::string_view text) {
    if (fs::exists(fs::symlink_status(path))) return false;
    const DraftFolder drafts(path.parent_path());
    const fs::path draft = drafts.write(path, text);
    // Unlike a rename, a link never replaces a file.
    if (link(draft.c_str(), path.c_str()) == 0) return true;

    // Shared folders and exFAT have no links. There, an empty file holds the name for the draft.
    constexpr mode_t usualRights = 0666;
    if (!Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, usualRights))
             .isOpen()) {
        if (errno == EEXIST) return false;
        throw writeError(path.string());
    }
    if (std::rename(draft.c_str(), path.c_str()) == 0) return true;
    const int cause = errno;
    unlink(path.c_str());
    errno = cause;
    throw writeError(path.string());
}
