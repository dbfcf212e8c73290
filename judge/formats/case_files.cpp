#include "formats/formats.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "support/refusal.h"
#include "support/text.h"

namespace {

// macOS and Emacs leave such files beside the real ones.
bool isCompanionFile(const fs::path& path) {
    const std::string name = path.filename().string();
    return startsWith(name, "._") || startsWith(name, ".#");
}

// `ancestors` stops a link that leads back up the tree.
void findCaseFiles(const fs::path& folder, std::set<fs::path> ancestors,
                   std::vector<std::string>& files, std::vector<std::string>& refusals) {
    std::error_code error;
    if (!ancestors.insert(fs::canonical(folder, error)).second) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        std::error_code reportedOnReading;
        const fs::file_status status = entry.status(reportedOnReading);
        if (fs::is_directory(status)) {
            findCaseFiles(entry.path(), ancestors, files, refusals);
        } else if (!hasJsonExtension(entry.path()) || isCompanionFile(entry.path())) {
            continue;
        } else if (fs::is_other(status)) {
            refusals.push_back(entry.path().string() + ": is not a regular file");
        } else {
            files.push_back(entry.path().string());
        }
    }
    if (error) refusals.push_back(folder.string() + ": cannot be read: " + error.message());
}

void loadFile(const std::string& file, CaseSet& set) {
    try {
        CaseSet reading = readJsonCases(readText(file), file);
        std::move(reading.cases.begin(), reading.cases.end(), std::back_inserter(set.cases));
        set.warnings.insert(set.warnings.end(), reading.warnings.begin(), reading.warnings.end());
        set.files.emplace_back(file);
    } catch (const Refusal& refusal) {
        set.refusals.emplace_back(refusal.what());
    }
}

void loadOneOfArray(const std::string& file, int number, CaseSet& set) {
    loadFile(file, set);
    Cases all = std::move(set.cases);
    set.cases.clear();
    if (number >= 1 && static_cast<size_t>(number) <= all.size()) {
        set.cases.push_back(std::move(all[static_cast<size_t>(number) - 1]));
    } else if (!all.empty()) {
        set.refusals.push_back(file + ": has no case #" + std::to_string(number) + "; it holds " +
                               counted(all.size(), "case"));
    }
}

void load(const std::string& location, CaseSet& set) {
    std::error_code reportedOnReading;
    const fs::file_status status = fs::status(location, reportedOnReading);
    const size_t mark = location.rfind('#');
    const auto number =
        mark == std::string::npos ? std::nullopt : wholeNumber(location.substr(mark + 1));
    if (fs::is_directory(status)) {
        std::vector<std::string> files;
        findCaseFiles(location, {}, files, set.refusals);
        std::sort(files.begin(), files.end());
        for (const std::string& file : files) loadFile(file, set);
    } else if (number && !fs::exists(status)) {
        loadOneOfArray(location.substr(0, mark), *number, set);
    } else {
        loadFile(location, set);
    }
}

}  // namespace

CaseSet loadCases(const std::vector<std::string>& locations) {
    CaseSet set;
    for (const std::string& location : locations) load(location, set);
    if (set.cases.empty() && set.refusals.empty()) {
        set.refusals.push_back(locations[0] + ": has no case; a case is a file that ends in .json");
    }
    return set;
}

fs::path NewCaseFiles::save(const Cases& cases, const std::string& stem) {
    const TemporaryFolder drafts(folder_);
    const fs::path draft = drafts.path() / "draft";
    writeText(draft, caseFileText(cases));
    for (;;) {
        const int number = ++lastNumbers_[stem];
        fs::path path =
            folder_ / (stem + (number > 1 ? "-" + std::to_string(number) : "") + ".json");
        std::error_code error;
        fs::create_hard_link(draft, path, error);  // unlike a rename, it never replaces a file
        if (!error) return path;
        if (error != std::errc::file_exists) {
            throw Refusal(path.string() + ": cannot be written: " + error.message());
        }
    }
}

std::string fileStem(const Puzzle& puzzle) {
    constexpr size_t lettersKept = 20;
    return puzzle.beginWord.substr(0, lettersKept) + "-" + puzzle.endWord.substr(0, lettersKept);
}

bool hasJsonExtension(const fs::path& path) {
    return lowercase(path.extension().string()) == ".json";
}
