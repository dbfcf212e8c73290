#include <set>

#include "formats/json.h"

namespace {

// By its name, or else by what it holds. A page or a program may only speak of a case.
bool looksLikeCaseFile(const fs::path& path) {
    std::error_code missing;
    if (hasJsonExtension(path) || !fs::is_regular_file(path, missing)) return false;
    const std::string name = toLower(path.filename().string());
    if (containsAny(name, {".json", ".jsn", ".josn"})) return true;
    const std::string bytes = readBytesIfSmall(path);
    const bool isText = contains({"", ".txt", ".yaml", ".yml"}, extensionOf(path));
    const bool mayBeData = (isText && name != "readme") || startsWithAny(trim(bytes), "[{");
    return mayBeData && !contains(bytes, {"\0", 1}) && containsAny(bytes, {"wordList", "[\""});
}

struct Listing {
    Lines files{};
    std::optional<int> onlyCase{};  // the 2 of "file.json#2"
    Refusals errors{};
    Lines warnings{};
};

Listing listingOfFolder(const std::string& folder) {
    const FolderContent content = listFolder(folder);
    Listing listing;
    for (const std::string& error : content.errors) listing.errors.push_back({error});
    for (const std::string& file : filter(content.files, hasJsonExtension)) {
        std::error_code reportedOnReading;
        if (fs::is_other(file, reportedOnReading)) {
            listing.errors.push_back({file + ": is not a regular file"});
        } else {
            listing.files.push_back(file);
        }
    }
    listing.warnings = hiddenFolderWarning(content, hasJsonExtension) +
                       leftOutWarning(filter(content.files, looksLikeCaseFile),
                                      "a case file's name ends in .json, and add reads other text");
    return listing;
}

Listing listingOf(const std::string& location) {
    std::error_code reportedOnReading;
    const fs::file_status status = fs::status(location, reportedOnReading);
    if (fs::is_directory(status)) return listingOfFolder(location);
    const size_t mark = location.rfind('#');
    if (mark == std::string::npos || fs::exists(status)) return {{location}};
    const std::optional<int> number = parseInteger(location.substr(mark + 1));
    return {{number ? location.substr(0, mark) : location}, number};
}

// Empty if add would refuse it too.
std::string adviceOnText(const std::string& file, const std::string& addCommand) {
    try {
        if (!parsePaste(readText(file), file).errors.empty()) return "";
    } catch (const std::exception&) {
        return "";
    }
    return "\nTo save its cases as JSON, type this, and then delete the file:\n    " + addCommand +
           shellQuote(file);
}

CaseSet refusedFile(const std::string& message) { return {{}, {}, {{message}}}; }

CaseSet loadFile(const std::string& file, std::optional<int> onlyCase,
                 const std::string& addCommand) {
    try {
        return parseCaseFile(readText(file), file, onlyCase);
    } catch (const BrokenJson& error) {
        const bool canBeReadAgain = fs::is_regular_file(file);
        return refusedFile(error.what() + (canBeReadAgain ? adviceOnText(file, addCommand) : ""));
    } catch (const InputError& error) {
        return refusedFile(error.what());
    } catch (const std::bad_alloc&) {
        return refusedFile(file + ": cannot be read: the machine ran out of memory");
    }
}

}  // namespace

CaseSet loadCases(const Lines& locations, const std::string& addCommand) {
    CaseSet set;
    std::set<std::pair<fs::path, std::string>> taken;  // by its real file, and its "#2"
    std::set<std::string> refused;
    Lines caseless;
    for (const std::string& location : locations) {
        const Listing listing = listingOf(location);
        append(set.errors, listing.errors);
        if (listing.files.empty()) {
            caseless.push_back(location + ": has no case; a case is a file that ends in .json");
        }
        append(set.warnings, listing.warnings);
        for (const std::string& file : listing.files) {
            CaseSet loaded = loadFile(file, listing.onlyCase, addCommand);
            std::error_code reportedOnReading;
            const fs::path realFile = fs::absolute(file, reportedOnReading).lexically_normal();
            for (Case& entry : loaded.cases) {
                const bool isNew = taken.emplace(realFile, entry.name.substr(file.size())).second;
                if (isNew) set.cases.push_back(std::move(entry));
            }
            for (const Refusal& error : loaded.errors) {
                if (refused.insert(error.message).second) set.errors.push_back(error);
            }
            append(set.unused, loaded.unused);
        }
    }
    const bool isEmpty = set.cases.empty() && set.errors.empty();
    for (const std::string& message : caseless) {
        if (isEmpty) {
            set.errors.push_back({message});
        } else {
            set.warnings.push_back(message);
        }
    }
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
