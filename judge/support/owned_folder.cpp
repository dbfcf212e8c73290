#include "support/owned_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace {

constexpr const char* stampName = "made-by-word-ladder";

// A copy under another name is the user's, and its stamp no longer fits.
std::string stampFor(const fs::path& folder) {
    return "word-ladder made " + folder.filename().string() +
           ", and may delete all that is in it.\n";
}

// Closed if someone else has the lock. A file system without locks counts as idle.
Descriptor locked(const fs::path& path, int operation) {
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    if (flock(file.number(), operation) != 0 && errno == EWOULDBLOCK) return Descriptor();
    return file;
}

// False if the folder was removed while we waited for its lock.
bool isStillThere(const Descriptor& folder) {
    return faccessat(folder.number(), stampName, F_OK, 0) == 0;
}

}  // namespace

OwnedFolder::OwnedFolder(const fs::path& wanted, Use use) {
    makeFolder(wanted.parent_path());
    // No other run may see the folder before it has its stamp.
    const Descriptor making = locked(wanted.parent_path() / ".", LOCK_EX);
    for (int number = 1;; ++number) {
        path_ = wanted.string() + (number == 1 ? "" : "-" + std::to_string(number));
        if (!fs::exists(fs::symlink_status(path_))) writeText(path_ / stampName, stampFor(path_));
        if (!isOwned(path_)) continue;
        lock_ = locked(path_, use == Use::Shared ? LOCK_SH : LOCK_EX | LOCK_NB);
        if (isStillThere(lock_)) break;
    }
    markAsUsed(path_);
}

Descriptor OwnedFolder::takeTurn() const { return locked(path_ / stampName, LOCK_EX); }

void OwnedFolder::keepAfterExec() const { fcntl(lock_.number(), F_SETFD, 0); }

void OwnedFolder::markAsUsed(const fs::path& folder) {
    utimensat(AT_FDCWD, folder.c_str(), nullptr, 0);
}

bool OwnedFolder::isOwned(const fs::path& folder) {
    std::error_code gone;
    return !fs::is_symlink(folder, gone) && readBytes(folder / stampName) == stampFor(folder);
}

void OwnedFolder::removeIfOwnedAndIdle(const fs::path& folder) {
    const Descriptor lock = locked(folder, LOCK_EX | LOCK_NB);
    std::error_code ignored;
    if (isStillThere(lock) && isOwned(folder)) fs::remove_all(folder, ignored);
}
