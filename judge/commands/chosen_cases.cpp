#include "commands/chosen_cases.h"

#include "commands/keyboard.h"
#include "commands/places.h"
#include "formats/case_files.h"
#include "formats/case_writer.h"
#include "paste/paste_reader.h"
#include "run/passes.h"
#include "show/terminal.h"
#include "show/whole_run.h"
#include "support/owned_folder.h"
#include "support/refusal.h"

namespace {

fs::path foundFolder(const std::string& number) { return places().cache / ("found-" + number); }

std::string pathOf(const std::string& location) {
    if (startsWith(location, shippedMark))
        return shippedPath("cases/") + location.substr(shippedMark.size());
    if (!startsWith(location, foundMark)) return location;
    const fs::path file = foundFolder(location.substr(foundMark.size())) / "case.json";
    if (!fs::exists(file)) throw Refusal(location + " is not in the cache; judge your file again");
    return file;
}

}  // namespace

std::string keepFoundCase(const Case& entry) {
    constexpr size_t digits = 6;
    const std::string text = caseFileText({entry});
    const std::string number = digest(text).substr(0, digits);
    const OwnedFolder folder(foundFolder(number), OwnedFolder::Use::Shared);
    writeText(folder.path() / "case.json", text);
    return replaced(folder.path().filename().string(), "found-", foundMark);
}

Lines usualCaseFolders() {
    const std::string shipped = shippedPath("cases");
    std::error_code missing;
    const bool isApart = fs::exists("cases/added", missing) &&
                         !fs::is_empty("cases/added", missing) &&
                         !fs::equivalent("cases", shipped, missing);
    return isApart ? Lines{shipped, "cases/added"} : Lines{shipped};
}

void warnOfOtherOwnCases(const Settings& settings) {
    std::error_code missing;
    if (!settings.cases.empty() || !fs::is_directory("cases", missing)) return;
    // Another clone's cases/ holds copies of the shipped ones.
    const auto isLeftOut = [](const std::string& file) {
        return !startsWith(file, "cases/added/") && bytesOf(file) != bytesOf(shippedPath(file));
    };
    if (fs::equivalent("cases", shippedPath("cases"), missing)) return;
    const Lines leftOut = those(caseFilesIn({"cases"}), isLeftOut);
    if (leftOut.empty()) return;
    warn("left out " + listed(leftOut) + ": put your cases in cases/added, or give " +
         settings.spelling.assignment("CASES", "cases"));
}

Lines caseLocations(const Settings& settings, const Lines& fallback) {
    Lines locations = settings.cases.empty() ? fallback : settings.cases;
    for (std::string& location : locations) location = pathOf(location);
    return locations;
}

CaseSet chosenCases(const Settings& settings, const Lines& fallback) {
    if (!settings.from.empty()) return pastedCases(settings);
    CaseSet set = loadCases(caseLocations(settings, fallback));
    for (const std::string& warning : set.warnings) warn(warning);
    const std::string shipped = shippedPath("cases/");
    for (Case& entry : set.cases) {
        for (const std::string& given : settings.cases) {
            if (startsWith(given, foundMark) && pathOf(given) == entry.name)
                entry.shortName = given;
        }
        if (shipped == "cases/" || !startsWith(entry.name, shipped)) continue;
        entry.shortName = std::string(shippedMark) + entry.name.substr(shipped.size());
    }
    return set;
}

CaseSet pastedCases(const Settings& settings) {
    const std::string& from = settings.from;
    const bool isTyped = from.empty() || from == "-";
    const std::string name = isTyped ? "the paste" : from;
    CaseSet set = readPaste(isTyped ? readStandardInput(name) : readText(pathOf(from)), name);
    for (const std::string& warning : set.warnings) warn(warning);
    return set;
}

Trials checkedTrials(const CaseSet& set, const Settings& settings) {
    Trials trials = trialsOf(set.cases, settings.limits);
    sayDoubts(trials);
    return trials;
}
