// From the settings to the cases, solutions and compiler that they name.
#include <mutex>

#include "commands/commands.h"
#include "explain/explain.h"
#include "formats/formats.h"
#include "paste/paste.h"

namespace {

fs::path foundFolder(const std::string& number) {
    return installation().cache / ("found-" + number);
}

std::string pathOf(const std::string& location) {
    if (startsWith(location, shippedMark)) {
        return shippedPath("cases/") + location.substr(shippedMark.size());
    }
    if (!startsWith(location, foundMark)) return location;
    const fs::path file = foundFolder(location.substr(foundMark.size())) / "case.json";
    if (!fs::exists(file)) {
        throw InputError(location + " is not in the cache; judge your file again");
    }
    return file;
}

bool isCppFile(const std::string& path) {
    return contains({".cpp", ".cc", ".cxx"}, extensionOf(path));
}

bool looksLikeAttempt(const std::string& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".txt") return contains(readBytes(path), "ladderLength");
    return isSourceInOtherLanguage(path) || contains({".c", ".c++", ".cp"}, extension);
}

struct FolderContent {
    Lines files{};  // in order, and without the hidden ones
    Lines hiddenFolders{};
};

FolderContent listFolderContent(const std::string& folder) {
    FolderContent content;
    std::error_code noFolder;
    const auto readable = fs::directory_options::skip_permission_denied;
    fs::recursive_directory_iterator entry(folder, readable, noFolder);
    for (; entry != fs::recursive_directory_iterator(); ++entry) {
        const bool isHidden = startsWith(entry->path().filename().string(), ".");
        if (isHidden) entry.disable_recursion_pending();
        if (isHidden && entry->is_directory()) content.hiddenFolders.push_back(entry->path());
        if (!isHidden && !entry->is_directory()) content.files.push_back(entry->path());
    }
    std::sort(content.files.begin(), content.files.end());
    return content;
}

void addLeftOutWarning(const Lines& paths, const std::string& reason, Lines& warnings) {
    if (!paths.empty()) warnings.push_back("left out " + joinFirstFew(paths) + ": " + reason);
}

void announcePrecompiling() {
    static std::once_flag said;
    std::call_once(said, [] { print("  precompiling the standard headers; this happens once"); });
}

Stop stopFor(const Settings& settings) {
    if (settings.failFast) return Stop::AtFirstFailure;
    return settings.report.empty() ? Stop::WhenHopeless : Stop::Never;
}

}  // namespace

std::string cacheFoundCase(const Case& entry) {
    constexpr size_t digits = 6;
    const std::string text = formatCaseFile({entry});
    const std::string number = hashText(text).substr(0, digits);
    const OwnedFolder folder(foundFolder(number), OwnedFolder::Use::Shared);
    writeText(folder.path() / "case.json", text);
    return replaceAll(folder.path().filename().string(), "found-", foundMark);
}

Lines defaultCaseFolders() {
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
        return !startsWith(file, "cases/added/") && readBytes(file) != readBytes(shippedPath(file));
    };
    if (fs::equivalent("cases", shippedPath("cases"), missing)) return;
    const Lines leftOut = filter(caseFilesIn({"cases"}), isLeftOut);
    if (leftOut.empty()) return;
    warn("left out " + joinFirstFew(leftOut) + ": put your cases in cases/added, or give " +
         settings.spelling.assignment("CASES", "cases"));
}

Lines caseLocations(const Settings& settings, const Lines& fallback) {
    Lines locations = settings.cases.empty() ? fallback : settings.cases;
    for (std::string& location : locations) location = pathOf(location);
    return locations;
}

CaseSet loadChosenCases(const Settings& settings, const Lines& fallback) {
    if (!settings.from.empty()) return readPastedCases(settings);
    CaseSet set = loadCases(caseLocations(settings, fallback));
    for (const std::string& warning : set.warnings) warn(warning);
    const std::string shipped = shippedPath("cases/");
    for (Case& entry : set.cases) {
        for (const std::string& given : settings.cases) {
            if (startsWith(given, foundMark) && pathOf(given) == entry.name) {
                entry.shortName = given;
            }
        }
        if (shipped == "cases/" || !startsWith(entry.name, shipped)) continue;
        entry.shortName = std::string(shippedMark) + entry.name.substr(shipped.size());
    }
    return set;
}

CaseSet readPastedCases(const Settings& settings) {
    const std::string& from = settings.from;
    const bool isTyped = from.empty() || from == "-";
    const std::string name = isTyped ? "the paste" : from;
    CaseSet set = parsePaste(isTyped ? readStandardInput(name) : readText(pathOf(from)), name);
    for (const std::string& warning : set.warnings) warn(warning);
    return set;
}

Trials prepareTrials(const CaseSet& set, const Settings& settings) {
    Trials trials = makeTrials(set.cases, settings.limits);
    printCaseWarnings(trials);
    return trials;
}

SolutionFiles listSolutions(const Settings& settings) {
    if (settings.solutions.empty()) return {{shippedPath("solution/solution.cpp")}};
    SolutionFiles chosen;
    Lines& paths = chosen.paths;
    for (const std::string& given : settings.solutions) {
        const FolderContent content = listFolderContent(given);
        const Lines inside = filter(content.files, isCppFile);
        append(paths, inside.empty() ? Lines{given} : inside);
        addLeftOutWarning(filter(content.files, looksLikeAttempt),
                          "only .cpp, .cc and .cxx files are judged", chosen.warnings);
        const auto hasCppFile = [](const std::string& folder) {
            return !cppFilesIn(folder).empty();
        };
        addLeftOutWarning(filter(content.hiddenFolders, hasCppFile),
                          "hidden folders are not judged", chosen.warnings);
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    chosen.isList = paths.size() > 1 || paths != settings.solutions;
    return chosen;
}

Lines cppFilesIn(const std::string& folder) {
    return filter(listFolderContent(folder).files, isCppFile);
}

Source readSolution(const std::string& path) {
    std::error_code reportedOnReading;
    if (fs::is_directory(path, reportedOnReading)) {
        throw InputError(path + ": cannot be judged: it is a folder with no .cpp file");
    }
    return submittedPart({path, readText(path)});
}

Source onlySolution(const Settings& settings) {
    const Lines paths = listSolutions(settings).paths;
    if (paths.size() == 1) return readSolution(paths[0]);
    throw InputError(settings.command + " takes one solution, not " + std::to_string(paths.size()));
}

void warnIfSolutionIsOurs(const Settings& settings) {
    if (!settings.solutions.empty() || !findOption("SOLUTION").appliesTo(settings.command)) return;
    if (fs::equivalent(installation().shipped, ".")) return;
    warn("no file was given, so this is about the shipped solution, not yours");
}

Toolchain makeToolchain(const Settings& settings) {
    const bool isFirstLook = settings.solutions.empty() && settings.command != "bench";
    return Toolchain(
        {settings.compiler, installation().shipped / "judge/driver", installation().cache},
        isFirstLook ? Precompile::FromTheSecondCompile : Precompile::AtOnce, announcePrecompiling);
}

bool usesSanitizers(const Toolchain& toolchain, const Settings& settings, bool byDefault) {
    if (!settings.sanitize.value_or(byDefault)) return false;
    const Checks& checks = toolchain.compiler().checks();
    if (!checks.missing.empty()) {
        warn("running without " + checks.missing + ", so some errors may be missed");
        printField("because", wrap(checks.whyMissing));
    }
    return true;
}

Judge makeJudge(const Settings& settings) {
    const Toolchain toolchain = makeToolchain(settings);
    const bool sanitizes = usesSanitizers(toolchain, settings, /*byDefault=*/true);
    return {toolchain, sanitizes ? Build::Sanitized : Build::Plain, stopFor(settings),
            settings.limits.appliedTo({}), shippedPath("solution/README.md")};
}
