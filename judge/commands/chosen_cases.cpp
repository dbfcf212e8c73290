// From the settings to the cases that they name.
#include <set>

#include "commands/commands.h"
#include "formats/formats.h"

namespace {

fs::path foundFolder(const std::string& number) {
    return installation().cache / ("found-" + number);
}

std::string pathOf(const std::string& location) {
    if (startsWith(location, shippedMark)) {
        return pathInInstallation("cases/") + location.substr(shippedMark.size());
    }
    if (!startsWith(location, foundMark)) return location;
    const fs::path folder = foundFolder(location.substr(foundMark.size()));
    if (!fs::exists(folder / "case.json")) {
        throw InputError(location + " is not in the cache; judge your file again");
    }
    OwnedFolder::markAsUsed(folder);
    return folder / "case.json";
}

// A user may put a case in any folder, so the shipped files are listed.
std::set<fs::path> shippedCaseFiles() {
    const fs::path folder = resolvedPath(pathInInstallation("cases"));
    std::set<fs::path> files;
    for (const std::string& file : splitWords(readBytes(folder / ".shipped")))
        files.insert(folder / file);
    return files;
}

CaseSet withUnusedNamed(CaseSet set, const Settings& settings) {
    append(set.warnings, warningOfUnused(set.unused, settings.showAll));
    return set;
}

}  // namespace

std::optional<std::string> cacheFoundCase(const Case& entry) {
    constexpr size_t names = 1'000'000;  // short enough to type
    const std::string text = formatCaseFile({entry});
    try {
        for (size_t number = std::stoull(hashText(text)) % names;; ++number) {
            const OwnedFolder folder(foundFolder(std::to_string(number)), OwnedFolder::Use::Shared);
            const fs::path file = folder.path() / "case.json";
            if (!writeNewText(file, text) && readBytes(file) != text) continue;
            return replaceAll(folder.path().filename().string(), "found-", foundMark);
        }
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

Lines defaultCaseFolders() {
    const std::string shipped = pathInInstallation("cases");
    std::error_code missing;
    const bool isApart = fs::exists("cases/added", missing) &&
                         !fs::is_empty("cases/added", missing) &&
                         !fs::equivalent("cases", shipped, missing);
    return isApart ? Lines{shipped, "cases/added"} : Lines{shipped};
}

Lines warningsOfOtherOwnCases(const Settings& settings) {
    std::error_code missing;
    if (!settings.cases.empty() || !fs::is_directory("cases", missing)) return {};
    if (fs::equivalent("cases", pathInInstallation("cases"), missing)) return {};
    // Another clone's cases/ holds copies of the shipped ones.
    const auto isLeftOut = [](const std::string& file) {
        return !startsWith(file, "cases/added/") &&
               readBytes(file) != readBytes(pathInInstallation(file));
    };
    return leftOutWarning(
        filter(caseFilesIn({"cases"}), isLeftOut),
        "put your cases in cases/added, or give " + settings.spelling.assignment("CASES", "cases"));
}

Lines caseLocations(const Settings& settings, const Lines& fallback) {
    Lines locations = settings.cases.empty() ? fallback : settings.cases;
    for (std::string& location : locations) location = pathOf(location);
    return locations;
}

CaseSet loadChosenCases(const Settings& settings, const Lines& fallback) {
    return settings.from.empty() ? loadCaseFiles(settings, fallback) : readPastedCases(settings);
}

CaseSet loadCaseFiles(const Settings& settings, const Lines& fallback) {
    const Spelling& spelling = settings.spelling;
    CaseSet set = loadCases(caseLocations(settings, fallback),
                            spelling.program + " add " + spelling.assignment("FROM", ""));
    const std::string shipped = pathInInstallation("cases/");
    const std::set<fs::path> shippedFiles = shippedCaseFiles();
    for (Case& entry : set.cases) {
        for (const std::string& given : settings.cases) {
            if (startsWith(given, foundMark) && pathOf(given) == entry.name) {
                entry.shortName = given;
            }
        }
        std::error_code isPipe;
        entry.isShipped = shippedFiles.count(fs::canonical(entry.file, isPipe)) != 0;
        if (entry.isShipped) entry.note.clear();  // it would read as a diagnosis
        if (shipped == "cases/" || !startsWith(entry.name, shipped)) continue;
        entry.shortName = std::string(shippedMark) + entry.name.substr(shipped.size());
    }
    return withUnusedNamed(std::move(set), settings);
}

CaseSet readPastedCases(const Settings& settings) {
    const std::string& from = settings.from;
    const bool isTyped = from.empty() || from == "-";
    const std::string name = isTyped ? "the paste" : from;
    const std::string text = isTyped ? readStandardInput(name) : readText(pathOf(from));
    return withUnusedNamed(parsePaste(text, name), settings);
}
