// A folder that the judge can prove it made, because it left a stamp in it that names the folder.
// Nothing else is ever written to or removed. A lock marks it as in use, and the system releases
// that lock when its holder ends, however it ends.
#pragma once

#include "support/descriptor.h"
#include "support/support.h"

class OwnedFolder {
public:
    enum class Use { Shared, Alone };

    // Takes or makes `wanted`; or wanted-2 and so on, where that is someone else's or is busy.
    OwnedFolder(const fs::path& wanted, Use use);

    const fs::path& path() const { return path_; }

    // Locks the folder against the others who share it, until the descriptor is closed.
    Descriptor takeTurn() const;

    // Keeps the folder in use for a program that replaces the judge, such as a debugger.
    void keepAfterExec() const;

    // A folder's date is that of its last use, and the oldest are trimmed first.
    static void markAsUsed(const fs::path& folder);

    static bool isOwned(const fs::path& folder);
    static void removeIfOwnedAndIdle(const fs::path& folder);

private:
    fs::path path_;
    Descriptor lock_;
};
