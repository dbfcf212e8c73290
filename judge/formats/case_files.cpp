#include <algorithm>
#include <iterator>
#include <set>

#include "formats/formats.h"

namespace {

// macOS and editors leave such files beside the real ones.
bool isCompanionFile(const fs::path& path) {
    const std::string name = path.filename().string();
    return startsWith(name, "._") || startsWith(name, ".#") || name.back() == '~' ||
           path.extension() == ".swp";
}

bool looksLikeCaseFile(const fs::path& path) {
    const std::string name = toLower(path.filename().string());
    if (containsAny(name, {".json", ".jsn", ".josn"})) return true;
    const bool isText = containsAny(name, {".txt", ".yaml", ".yml"});
    return isText && containsAny(readBytes(path), {"wordList", "[\""});
}

struct Listing {
    Lines files{};
    std::optional<int> onlyCase{};  // the 2 of "file.json#2"
    Lines errors{};
    Lines lookAlikes{};
};

// `ancestors` stops a link that leads back up the tree.
void listFolder(const fs::path& folder, std::set<fs::path> ancestors, Listing& listing) {
    std::error_code error;
    if (!ancestors.insert(fs::canonical(folder, error)).second) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string path = entry.path();
        std::error_code reportedOnReading;
        const fs::file_status status = entry.status(reportedOnReading);
        if (fs::is_directory(status)) {
            listFolder(path, ancestors, listing);
        } else if (isCompanionFile(path)) {
            continue;
        } else if (!hasJsonExtension(path)) {
            if (fs::is_regular_file(status) && looksLikeCaseFile(path)) {
                listing.lookAlikes.push_back(path);
            }
        } else if (fs::is_other(status)) {
            listing.errors.push_back(path + ": is not a regular file");
        } else {
            listing.files.push_back(path);
        }
    }
    if (error) listing.errors.push_back(folder.string() + ": cannot be read: " + error.message());
}

Listing listingOf(const std::string& location) {
    std::error_code reportedOnReading;
    const fs::file_status status = fs::status(location, reportedOnReading);
    if (fs::is_directory(status)) {
        Listing listing;
        listFolder(location, {}, listing);
        std::sort(listing.files.begin(), listing.files.end());
        std::sort(listing.lookAlikes.begin(), listing.lookAlikes.end());
        return listing;
    }
    const size_t mark = location.rfind('#');
    if (mark == std::string::npos || fs::exists(status)) return {{location}};
    const std::optional<int> number = parseInteger(location.substr(mark + 1));
    return {{number ? location.substr(0, mark) : location}, number};
}

CaseSet loadFile(const std::string& file, std::optional<int> onlyCase) {
    try {
        CaseSet set = parseCaseFile(readText(file), file);
        if (!onlyCase) return set;
        if (*onlyCase < 1 || static_cast<size_t>(*onlyCase) > set.cases.size()) {
            throw InputError(file + ": has no case #" + std::to_string(*onlyCase) + "; it has " +
                             pluralize(set.cases.size(), "case"));
        }
        return {{set.cases[static_cast<size_t>(*onlyCase) - 1]}, set.warnings};
    } catch (const InputError& error) {
        return {{}, {}, {error.what()}};
    }
}

}  // namespace

CaseSet loadCases(const Lines& locations) {
    CaseSet set;
    std::set<std::pair<fs::path, std::string>> taken;  // by its real file, and its "#2"
    Lines caseless;
    for (const std::string& location : locations) {
        const Listing listing = listingOf(location);
        append(set.errors, listing.errors);
        if (listing.files.empty()) {
            caseless.push_back(location + ": has no case; a case is a file that ends in .json");
        }
        if (!listing.lookAlikes.empty()) {
            set.warnings.push_back("left out " + joinFirstFew(listing.lookAlikes) +
                                   ": a case file's name ends in .json, and add reads other text");
        }
        for (const std::string& file : listing.files) {
            CaseSet loaded = loadFile(file, listing.onlyCase);
            std::error_code reportedOnReading;
            const fs::path realFile = fs::absolute(file, reportedOnReading).lexically_normal();
            for (Case& entry : loaded.cases) {
                const bool isNew = taken.emplace(realFile, entry.name.substr(file.size())).second;
                if (isNew) set.cases.push_back(std::move(entry));
            }
            append(set.warnings, loaded.warnings);
            append(set.errors, loaded.errors);
        }
    }
    append(set.cases.empty() && set.errors.empty() ? set.errors : set.warnings, caseless);
    return set;
}

Lines caseFilesIn(const Lines& locations) {
    Lines files;
    for (const std::string& location : locations) append(files, listingOf(location).files);
    return files;
}

fs::path NewCaseFiles::save(const NewCaseFile& file) {
    for (;;) {
        const int number = ++lastNumbers_[file.stem];
        fs::path path =
            folder_ / (file.stem + (number > 1 ? "-" + std::to_string(number) : "") + ".json");
        if (writeNewText(path, file.text)) return path;
    }
}

std::string fileStem(const Puzzle& puzzle) {
    constexpr size_t lettersKept = 20;
    return puzzle.beginWord.substr(0, lettersKept) + "-" + puzzle.endWord.substr(0, lettersKept);
}

bool hasJsonExtension(const fs::path& path) { return extensionOf(path) == ".json"; }
