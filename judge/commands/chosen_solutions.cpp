// From the settings to the solution files that they name.
#include <set>

#include "commands/commands.h"

namespace {

bool hasCppExtension(const fs::path& path) {
    return contains({".cpp", ".cc", ".cxx"}, extensionOf(path));
}

bool isCppFile(const fs::path& path) { return hasCppExtension(path) && !isHidden(path); }

// Also in UTF-16, which has a zero byte after each letter. A pipe has no size, and is not read.
bool looksLikeAttempt(const fs::path& path) {
    return containsAny(replaceAll(readBytesIfSmall(path), {"\0", 1}, ""),
                       {"ladderLength", "ladder_length"});
}

// The files, and the local headers that they include at any depth.
std::set<fs::path> withIncludes(Lines files) {
    std::set<fs::path> found;
    for (size_t i = 0; i < files.size(); ++i) {
        const fs::path file = fs::absolute(files[i]).lexically_normal();
        std::error_code missing;
        if (!found.insert(file).second || !fs::is_regular_file(file, missing)) continue;
        for (const std::string& line : splitLines(readBytes(file))) {
            const Lines parts = splitLines(replaceAll(line, "\"", "\n"));
            if (parts.size() > 1 && join(splitWords(parts[0]), "") == "#include")
                files.push_back(file.parent_path() / parts[1]);
        }
    }
    return found;
}

}  // namespace

SolutionFiles listSolutions(const Settings& settings) {
    if (settings.solutions.empty()) return {{pathInInstallation("solution/solution.cpp")}};
    SolutionFiles chosen;
    Lines& paths = chosen.paths;
    for (const std::string& given : settings.solutions) {
        const Lines inside = cppFilesIn(given);
        append(paths, inside.empty() ? Lines{given} : inside);
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    chosen.isList = paths.size() > 1 || paths != settings.solutions;
    return chosen;
}

Lines warningsOfOtherAttempts(const Settings& settings) {
    Lines warnings;
    Lines others;
    for (const std::string& given : settings.solutions) {
        const FolderContent content = listFolder(given);
        append(warnings, content.errors + hiddenFolderWarning(content, looksLikeAttempt));
        append(others, filter(content.files, std::not_fn(isCppFile)));
    }
    if (others.empty()) return warnings;
    const std::set<fs::path> used = withIncludes(listSolutions(settings).paths);
    const auto isLeftOut = [&](const std::string& file) {
        return used.count(fs::absolute(file).lexically_normal()) == 0 && looksLikeAttempt(file);
    };
    return warnings +
           leftOutWarning(filter(others, isLeftOut),
                          "only .cpp, .cc and .cxx files that are not hidden are judged");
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
    if (fs::equivalent(installation().root, ".")) return;
    warn("no file was given, so this is about the shipped solution, not yours");
}
