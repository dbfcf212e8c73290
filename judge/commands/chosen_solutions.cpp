// From the settings to the solution files that they name.
#include "commands/commands.h"
#include "explain/explain.h"

namespace {

bool hasCppExtension(const fs::path& path) {
    return contains({".cpp", ".cc", ".cxx"}, extensionOf(path));
}

bool isCppFile(const fs::path& path) { return hasCppExtension(path) && !isHidden(path); }

bool looksLikeAttempt(const std::string& path) {
    if (isHidden(path)) return hasCppExtension(path);
    const std::string extension = extensionOf(path);
    if (extension == ".txt") return contains(readBytes(path), "ladderLength");
    return isSourceInOtherLanguage(path) || contains({".c", ".c++", ".cp"}, extension);
}

}  // namespace

SolutionFiles listSolutions(const Settings& settings) {
    if (settings.solutions.empty()) return {{shippedPath("solution/solution.cpp")}};
    SolutionFiles chosen;
    Lines& paths = chosen.paths;
    for (const std::string& given : settings.solutions) {
        const FolderContent content = listFolder(given);
        const Lines inside = filter(content.files, isCppFile);
        append(paths, inside.empty() ? Lines{given} : inside);
        append(chosen.warnings,
               content.errors + hiddenFolderWarning(content, isCppFile) +
                   leftOutWarning(filter(content.files, looksLikeAttempt),
                                  "only .cpp, .cc and .cxx files that are not hidden are judged"));
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    chosen.isList = paths.size() > 1 || paths != settings.solutions;
    return chosen;
}

Lines cppFilesIn(const std::string& folder) { return filter(listFolder(folder).files, isCppFile); }

Source readSolution(const std::string& path) {
    std::error_code reportedOnReading;
    if (fs::is_directory(path, reportedOnReading)) {
        throw InputError(path + ": cannot be judged: it is a folder with no .cpp file");
    }
    return submittedPart({path, withPlainSpaces(readText(path))});
}

Source onlySolution(const Settings& settings) {
    const Lines paths = listSolutions(settings).paths;
    if (paths.size() == 1) return readSolution(paths[0]);
    throw InputError(settings.command + " takes one solution, not " + std::to_string(paths.size()));
}

void offerClassIfMissing(const Settings& settings) {
    if (settings.solutions.size() != 1) return;
    const std::string& path = settings.solutions[0];
    std::error_code unreadable;
    if (!hasCppExtension(path) || fs::exists(path, unreadable) || unreadable) return;
    print("To start a new attempt, save this as " + path + ":\n\n" + startingClass);
}

void warnIfSolutionIsOurs(const Settings& settings) {
    if (!settings.solutions.empty() || !findOption("SOLUTION").appliesTo(settings.command)) return;
    if (fs::equivalent(installation().shipped, ".")) return;
    warn("no file was given, so this is about the shipped solution, not yours");
}
