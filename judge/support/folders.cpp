#include <set>

#include "support/support.h"

namespace {

// macOS and editors leave such files beside the real ones.
bool isCompanionFile(const fs::path& path) {
    const std::string name = path.filename().string();
    return startsWith(name, "._") || startsWith(name, ".#") || name.back() == '~' ||
           path.extension() == ".swp";
}

// `ancestors` stops a link that leads back up the tree.
void listInto(FolderContent& content, const fs::path& folder, std::set<fs::path> ancestors) {
    std::error_code error;
    if (!ancestors.insert(fs::canonical(folder, error)).second) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        std::error_code reportedOnReading;
        if (!entry.is_directory(reportedOnReading)) {
            if (!isCompanionFile(entry)) content.files.push_back(entry.path());
        } else if (isHidden(entry)) {
            content.hiddenFolders.push_back(entry.path());
        } else {
            listInto(content, entry, ancestors);
        }
    }
    if (error) content.errors.push_back(folder.string() + ": cannot be read: " + error.message());
}

}  // namespace

bool isHidden(const fs::path& path) { return startsWith(path.filename().string(), "."); }

FolderContent listFolder(const fs::path& folder) {
    FolderContent content;
    std::error_code notAFolder;
    if (fs::is_directory(folder, notAFolder)) listInto(content, folder, {});
    std::sort(content.files.begin(), content.files.end());
    std::sort(content.hiddenFolders.begin(), content.hiddenFolders.end());
    return content;
}

Lines leftOutWarning(const Lines& paths, const std::string& reason) {
    if (paths.empty()) return {};
    return {"left out " + joinFirstFew(paths) + ": " + reason};
}

Lines hiddenFolderWarning(const FolderContent& content, bool (*isWanted)(const fs::path&)) {
    const auto hasWantedFile = [&](const std::string& folder) {
        return countIf(listFolder(folder).files, isWanted) > 0;
    };
    return leftOutWarning(filter(content.hiddenFolders, hasWantedFile),
                          "hidden folders are read only if you name them");
}
