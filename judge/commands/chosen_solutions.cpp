#include "commands/chosen_solutions.h"

#include "commands/places.h"
#include "compile/submission.h"
#include "diagnose/compiler_messages.h"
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

// In order, and without the hidden ones.
Lines filesIn(const std::string& folder) {
    Lines paths;
    std::error_code noFolder;
    const auto readable = fs::directory_options::skip_permission_denied;
    for (const auto& entry : fs::recursive_directory_iterator(folder, readable, noFolder)) {
        const bool isHidden = startsWith(entry.path().filename().string(), ".");
        if (!isHidden && !entry.is_directory()) paths.push_back(entry.path());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

}  // namespace

SolutionFiles chosenSolutions(const Settings& settings) {
    if (settings.solutions.empty()) return {{shippedPath("solution/solution.cpp")}};
    SolutionFiles chosen;
    Lines& paths = chosen.paths;
    for (const std::string& given : settings.solutions) {
        const Lines files = filesIn(given);
        const Lines inside = those(files, isCppFile);
        append(paths, inside.empty() ? Lines{given} : inside);
        append(chosen.leftOut, those(files, looksLikeAttempt));
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    chosen.isList = paths.size() > 1 || paths != settings.solutions;
    return chosen;
}

Lines cppFilesIn(const std::string& folder) { return those(filesIn(folder), isCppFile); }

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
