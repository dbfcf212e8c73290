#include "commands/chosen_solutions.h"

#include "commands/places.h"
#include "compile/submission.h"
#include "diagnose/compiler_messages.h"
#include "show/terminal.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

bool isCppFile(const std::string& path) {
    return holds({".cpp", ".cc", ".cxx"}, extensionOf(path));
}

bool looksLikeAttempt(const std::string& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".txt") return contains(bytesOf(path), "ladderLength");
    return isSourceInOtherLanguage(path) || holds({".c", ".c++", ".cp"}, extension);
}

struct FolderContent {
    Lines files{};  // in order, and without the hidden ones
    Lines hiddenFolders{};
};

FolderContent contentOf(const std::string& folder) {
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

void noteLeftOut(const Lines& paths, const std::string& reason, Lines& warnings) {
    if (!paths.empty()) warnings.push_back("left out " + listed(paths) + ": " + reason);
}

}  // namespace

SolutionFiles chosenSolutions(const Settings& settings) {
    if (settings.solutions.empty()) return {{shippedPath("solution/solution.cpp")}};
    SolutionFiles chosen;
    Lines& paths = chosen.paths;
    for (const std::string& given : settings.solutions) {
        const FolderContent content = contentOf(given);
        const Lines inside = those(content.files, isCppFile);
        append(paths, inside.empty() ? Lines{given} : inside);
        noteLeftOut(those(content.files, looksLikeAttempt),
                    "only .cpp, .cc and .cxx files are judged", chosen.warnings);
        const auto hasCppFile = [](const std::string& folder) {
            return !cppFilesIn(folder).empty();
        };
        noteLeftOut(those(content.hiddenFolders, hasCppFile), "hidden folders are not judged",
                    chosen.warnings);
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    chosen.isList = paths.size() > 1 || paths != settings.solutions;
    return chosen;
}

Lines cppFilesIn(const std::string& folder) { return those(contentOf(folder).files, isCppFile); }

Source readSolution(const std::string& path) {
    std::error_code reportedOnReading;
    if (fs::is_directory(path, reportedOnReading)) {
        throw Refusal(path + ": cannot be judged: it is a folder with no .cpp file");
    }
    return submittedPart({path, readText(path)});
}

Source onlySolution(const Settings& settings) {
    const Lines paths = chosenSolutions(settings).paths;
    if (paths.size() == 1) return readSolution(paths[0]);
    throw Refusal(settings.command + " takes one solution, not " + std::to_string(paths.size()));
}

void warnIfSolutionIsOurs(const Settings& settings) {
    if (!settings.solutions.empty() || !isOptionOf(settings.command, "SOLUTION")) return;
    if (fs::equivalent(places().shipped, ".")) return;
    warn("no file was given, so this is about the shipped solution, not yours");
}
