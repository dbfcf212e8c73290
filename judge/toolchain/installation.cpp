#include "toolchain/toolchain.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>

namespace {

fs::path ownPath() {
    std::array<char, 4096> path{"/proc/self/exe"};
#ifdef __APPLE__
    uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
#endif
    return fs::weakly_canonical(path.data());
}

// The program is PREFIX/bin/word-ladder, or lies two folders down in a clone.
Installation findInstallation() {
    const auto isRoot = [](const fs::path& folder) { return fs::exists(folder / "judge/driver"); };
    const fs::path above = ownPath().parent_path().parent_path();
    const fs::path installed = above / "share/word-ladder";
    if (isRoot(installed)) {
        fs::path caches = getEnv("XDG_CACHE_HOME");
        if (caches.is_relative()) caches.clear();  // as its specification says
        const fs::path home = getEnv("HOME");
        if (caches.empty() && home.empty()) {
            throw MachineError("set HOME or XDG_CACHE_HOME, for the builds");
        }
        return {installed, (caches.empty() ? home / ".cache" : caches) / "word-ladder"};
    }
    for (const fs::path& clone : {above.parent_path(), fs::current_path()}) {
        if (isRoot(clone)) return {clone, clone / "build/cache"};
    }
    throw MachineError(installed.string() + " is missing; run make install again");
}

}  // namespace

const Installation& installation() {
    static const Installation found = findInstallation();
    return found;
}

std::string pathInInstallation(const std::string& path) {
    return fs::equivalent(installation().root, ".") ? path : (installation().root / path).string();
}

std::string lessonPath() {
    std::string path = pathInInstallation("solution/README.md");
    const std::string home = getEnv("HOME");
    return !home.empty() && startsWith(path, home + "/") ? "~" + path.substr(home.size()) : path;
}
