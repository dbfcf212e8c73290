// The few lines of a compiler's messages that help, and advice.
#include "explain/explain.h"

namespace {

constexpr size_t errorsShown = 3;
constexpr size_t warningsShown = 2;
constexpr size_t longestMessage = 200;

// Later messages about a line mostly follow from the first.
Lines describeFirst(const std::vector<Diagnostic>& diagnostics, size_t count,
                    const Source& solution) {
    Lines lines;
    std::vector<size_t> shown;
    for (const auto& [place, text] : diagnostics) {
        const size_t line = lineOf(place, solution);
        if (shown.size() == count || contains(shown, line)) continue;
        shown.push_back(line);
        lines.push_back(place + ": " + cutAtWord(text, longestMessage));
        const std::string code = codeAt(line, solution);
        if (!code.empty()) lines.push_back("    " + code);
    }
    return lines;
}

Lines describeMissingSymbols(const std::string& messages, const Source& solution) {
    const Lines symbols = parseMissingSymbols(messages);
    if (symbols.empty()) return {};
    Lines lines{solution.path + ": error: no definition of " + pluralize(symbols.size(), "name") +
                " that it uses"};
    for (const std::string& symbol : takeFirst(symbols, errorsShown)) {
        lines.push_back("    " + cutAtWord(symbol, longestMessage));
    }
    return lines +
           Lines{"As on LeetCode, nothing is linked but this file and the standard library."};
}

// A fence counts only if the compiler stumbles on it, since a comment may hold one.
std::optional<std::string> otherLanguage(const std::vector<Diagnostic>& errors,
                                         const Source& solution) {
    const auto isAtFence = [&](const Diagnostic& error) {
        return startsWith(codeAt(lineOf(error.place, solution), solution), "```");
    };
    const std::string extension = extensionOf(solution.path);
    if (extension == ".md" || std::any_of(errors.begin(), errors.end(), isAtFence)) {
        return "Markdown";
    }
    const Lines others{".py", ".java", ".js", ".ts",    ".go",   ".rs",
                       ".kt", ".cs",   ".rb", ".swift", ".json", ".html"};
    if (contains(others, extension)) return "a " + extension + " file";
    return std::nullopt;
}

bool isInJudgesCall(const Diagnostic& error) {
    return startsWith(error.place, judgesCall) || contains(error.place, "/entry.h:");
}

Lines describeStrayCharacter(const Diagnostic& error, const Source& solution) {
    const size_t line = isInJudgesCall(error) ? SIZE_MAX : lineOf(error.place, solution);
    const std::optional<StrayCharacter> stray = findStrayCharacter(solution.text, line, error.text);
    if (!stray) return {};
    return {solution.path + ":" + std::to_string(stray->line) + ": error: " + stray->name +
                " is not C++",
            "    " + codeAt(stray->line, solution),
            "Type this line again, on an English keyboard."};
}

Lines adviceOn(const std::string& error) {
    if (contains(error, "redefinition of") && contains(error, "Solution'")) {
        return {"Keep one class Solution, or put one between the lines // @lc code=start and",
                "// @lc code=end."};
    }
    if (contains(error, "redefinition of") && containsAny(error, {"ListNode'", "TreeNode'"})) {
        return {"LeetCode defines ListNode and TreeNode itself; leave yours out."};
    }
    if (containsAny(error, {"return-type]", "narrowing]", "variable-sized"})) {
        return {"Some compilers let this pass, but LeetCode's does not."};
    }
    return {};
}

bool missesClass(const Diagnostic& error) {
    return isInJudgesCall(error) && containsAny(error.text, {"'Solution' was not declared",
                                                             "undeclared identifier 'Solution'"});
}

Lines withWantedClass(const std::string& error) {
    return {error, "The judge needs a class Solution with this public member:",
            "    int ladderLength(string beginWord, string endWord, vector<string>& wordList)"};
}

bool missesBrace(const Diagnostic& error) {
    return containsAny(error.text, {"expected '}'", "missing '}'"});
}

bool opensSolution(const std::string& line) {
    const std::string words = join(splitWords(line), " ");
    return startsWith(words, "class Solution") || startsWith(words, "struct Solution");
}

// What LeetCode's set-up has, and g++ 12 or libc++ may lack: in the code, and in an error about it.
constexpr std::pair<std::string_view, std::string_view> newerFeatures[] = {
    {"(this ", "'this'"},
    {"operator(", "non-static member"},
    {"println(", "'println'"},
    {"print(\"", "'print'"},
    {"format(\"", "'format'"},
    {"generator<", "'generator'"},
    {"<print>", "print"},
    {"<format>", "format"},
    {"<generator>", "generator"},
    {"pb_ds", "pb_ds"},
    {"ranges::to", "'to'"},
    {"ranges::contains", "'contains'"},
    {"ranges::fold_", "'fold_"},
    {"views::zip", "'zip"},
    {"views::enumerate", "'enumerate'"},
    {"views::chunk", "'chunk"},
    {"views::adjacent", "'adjacent"},
    {"views::cartesian", "'cartesian"},
    {"__gcd", "is_signed"},
    {"__lg(", "'__lg'"},
    {"._Find_", "'_Find_"}};

bool isAboutNewerFeature(const Diagnostic& error, const Source& solution) {
    const std::string code = codeAt(lineOf(error.place, solution), solution);
    const std::string complaint = error.text.substr(0, error.text.find("did you mean"));
    return countIf(newerFeatures, [&](const auto& feature) {
               return contains(code, feature.first) && contains(complaint, feature.second);
           }) > 0;
}

// No line of the solution is wrong in itself: a brace is left open, or the class does not fit.
Lines describeFailedCall(const std::vector<Diagnostic>& errors, const Source& solution) {
    const Lines code = splitLines(solution.text);
    const auto placeOf = [&](size_t line) {
        return solution.path + ":" + std::to_string(line) + ": ";
    };
    std::string cause = "error: class Solution cannot be called";
    for (auto error = errors.rbegin(); error != errors.rend(); ++error) {
        if (missesBrace(*error)) return {placeOf(code.size()) + "error: a { is never closed"};
        if (!containsAny(error->text, {"adderJudge", "namespace"})) cause = error->text;
    }
    const auto opening = std::find_if(code.begin(), code.end(), opensSolution);
    const std::string place = opening == code.end()
                                  ? solution.path + ": "
                                  : placeOf(static_cast<size_t>(opening - code.begin()) + 1);
    return withWantedClass(place + cutAtWord(cause, longestMessage));
}

}  // namespace

Lines summarizeCompileError(const std::string& messages, const Source& solution,
                            const Lines& wayToNewerCompiler) {
    std::vector<Diagnostic> errors = parseDiagnostics("error", messages, solution);
    if (const auto language = otherLanguage(errors, solution)) {
        return {solution.path + ": is " + *language + ", not a C++ file"};
    }
    Lines lines = describeMissingSymbols(messages, solution);
    if (!lines.empty()) return lines;

    if (errors.empty() ||
        containsAny(errors[0].text, {"ld returned", "linker command failed", "relocation "})) {
        if (hasTooLargeGlobals(messages)) {
            return {solution.path + ": error: its global and static variables are too large",
                    "Together they must stay under 2 GB. Size a table by the list, in a vector."};
        }
        return takeFirst(splitLines(messages + "The compiler failed.\n"), 2 * errorsShown);
    }
    lines = describeStrayCharacter(errors[0], solution);
    if (!lines.empty()) return lines;
    // Members that were saved without their class have errors of their own, which only follow.
    if (std::any_of(errors.begin(), errors.end(), missesClass) &&
        !contains(solution.text, "class Solution")) {
        return withWantedClass(solution.path + ":1: error: there is no class Solution");
    }
    const bool leavesClassOpen = contains(errors[0].text, "missing '}' at end of definition");
    if (isInJudgesCall(errors[0]) || leavesClassOpen) {
        return describeFailedCall(errors, solution);
    }
    errors.erase(std::remove_if(errors.begin(), errors.end(), isInJudgesCall), errors.end());
    return describeFirst(errors, errorsShown, solution) + adviceOn(errors[0].text) +
           (isAboutNewerFeature(errors[0], solution) ? wayToNewerCompiler : Lines());
}

Lines summarizeWarnings(const std::string& messages, const Source& solution) {
    std::vector<Diagnostic> warnings;
    for (const Diagnostic& warning : parseDiagnostics("warning", messages, solution)) {
        const bool pointsAtBug = containsAny(warning.text, {"uninitialized]",
                                                            "array-bounds",
                                                            "aggressive-loop",
                                                            "return-local-addr",
                                                            "dangling-",
                                                            "return-stack-address",
                                                            "use-after-free",
                                                            "sequence-point",
                                                            "unsequenced",
                                                            "misleading-indentation",
                                                            "empty-body",
                                                            "unused-value",
                                                            "unused-comparison",
                                                            "unused-result",
                                                            "assignment used as truth",
                                                            "assignment as a condition",
                                                            "-Woverflow",
                                                            "integer-overflow",
                                                            "shift-count",
                                                            "div-by-zero",
                                                            "division-by-zero",
                                                            "type-limits",
                                                            "tautological",
                                                            "bool-compare",
                                                            "infinite-recursion"});
        // g++ 13's dangling-reference fires on right code too.
        const bool isStyle = containsAny(warning.text, {"dangling-else", "dangling-reference"});
        if (pointsAtBug && !isStyle && lineOf(warning.place, solution) != 0) {
            warnings.push_back({warning.place, warning.text.substr(0, warning.text.rfind(" [-W"))});
        }
    }
    return describeFirst(warnings, warningsShown, solution);
}
