#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>

#include "commands/commands.h"
#include "compile/submission.h"
#include "support/refusal.h"

namespace {

// CASES=shipped:large is the shipped cases/large, wherever that is.
constexpr std::string_view shippedMark = "shipped:";

fs::path ownPath() {
    std::array<char, 4096> path{"/proc/self/exe"};
#ifdef __APPLE__
    uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
#endif
    return fs::weakly_canonical(path.data());
}

// The program is PREFIX/bin/word-ladder, or lies two folders down in a clone.
Places findPlaces() {
    const auto isRoot = [](const fs::path& folder) { return fs::exists(folder / "judge/driver"); };
    const fs::path above = ownPath().parent_path().parent_path();
    const fs::path installed = above / "share/word-ladder";
    if (isRoot(installed)) {
        const fs::path caches = environmentVariable("XDG_CACHE_HOME");
        const fs::path home = environmentVariable("HOME");
        if (caches.empty() && home.empty()) {
            throw Refusal("set HOME or XDG_CACHE_HOME, for the builds");
        }
        return {installed, (caches.empty() ? home / ".cache" : caches) / "word-ladder"};
    }
    for (const fs::path& clone : {above.parent_path(), fs::current_path()}) {
        if (isRoot(clone)) return {clone, clone / "build/cache"};
    }
    throw Refusal(installed.string() + " is missing; run make install again");
}

bool isCppFile(const fs::directory_entry& entry) {
    const std::string extension = lowercase(entry.path().extension().string());
    return (extension == ".cpp" || extension == ".cc" || extension == ".cxx") &&
           !entry.is_directory() && !startsWith(entry.path().filename().string(), ".");
}

}  // namespace

const Places& places() {
    static const Places found = findPlaces();
    return found;
}

std::string shippedPath(const std::string& path) {
    return fs::equivalent(places().shipped, ".") ? path : (places().shipped / path).string();
}

std::vector<std::string> solutionPaths(const Options& options) {
    if (options.files().empty()) return {shippedPath("solution/solution.cpp")};
    std::vector<std::string> paths;
    for (const std::string& given : options.files()) {
        const std::vector<std::string> inside = cppFilesIn(given);
        paths = paths + (inside.empty() ? Lines{given} : inside);
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

std::vector<std::string> cppFilesIn(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code noFolder;
    const auto readable = fs::directory_options::skip_permission_denied;
    for (const auto& entry : fs::recursive_directory_iterator(folder, readable, noFolder)) {
        if (isCppFile(entry)) paths.push_back(entry.path());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

Source readSolution(const std::string& path) {
    std::error_code reportedOnReading;
    if (fs::is_directory(path, reportedOnReading)) {
        throw Refusal(path + ": cannot be judged: it is a folder with no .cpp file");
    }
    return submittedPart({path, readText(path)});
}

Source onlySolution(const Options& options) {
    const std::vector<std::string> paths = solutionPaths(options);
    if (paths.size() == 1) return readSolution(paths[0]);
    throw Refusal(options.command() + " takes one solution, not " + std::to_string(paths.size()));
}

std::vector<std::string> usualCaseFolders() {
    const std::string shipped = shippedPath("cases");
    std::error_code missing;
    const bool isApart =
        fs::exists("cases/added", missing) && !fs::equivalent("cases", shipped, missing);
    return isApart ? Lines{shipped, "cases/added"} : Lines{shipped};
}

CaseSet chosenCases(const Options& options, const std::vector<std::string>& fallback) {
    std::string given = options.path("CASES");
    if (!options.text("FROM").empty()) {
        if (given.empty()) return pastedCases(options);
        throw Refusal("give " + options.spelled("CASES") + " or " + options.spelled("FROM") +
                      ", not both");
    }
    const std::string shipped = shippedPath("cases/");
    if (startsWith(given, shippedMark)) given.replace(0, shippedMark.size(), shipped);
    CaseSet set = loadCases(given.empty() ? fallback : Lines{given});
    for (Case& entry : set.cases) {
        if (shipped == "cases/" || !startsWith(entry.name, shipped)) continue;
        entry.shortName = std::string(shippedMark) + entry.name.substr(shipped.size());
    }
    return set;
}

CaseSet pastedCases(const Options& options) {
    const std::string from = options.path("FROM", "-");
    if (from != "-") return readPaste(readText(from), from);
    const std::string name = "the paste";
    return readPaste(readStandardInput(name), name);
}
