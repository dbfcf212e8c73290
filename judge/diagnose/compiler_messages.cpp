#include "diagnose/compiler_messages.h"

#include <algorithm>
#include <cstdlib>

#include "diagnose/crash_report.h"
#include "support/numbers.h"
#include "support/quoting.h"
#include "support/text.h"

namespace {

constexpr size_t errorsShown = 3;
constexpr size_t warningsShown = 2;

struct Diagnostic {
    std::string place;  // "file:line:column"
    std::string text;   // from "error: " or "warning: " on
};

// The line of the solution that a place names, or 0.
size_t lineOf(const std::string& place, const Source& solution) {
    if (!startsWith(place, solution.path + ":")) return 0;
    return std::strtoul(place.c_str() + solution.path.size() + 1, nullptr, 10);
}

// Types as people write them.
std::string withPlainTypes(std::string text) {
    for (size_t at = text.find(" {aka "); at != std::string::npos; at = text.find(" {aka ")) {
        text.erase(at, std::min(text.find('}', at), text.size()) - at + 1);
    }
    for (const char* noise :
         {"std::", "__cxx11::", "__1::", ", char_traits<char>, allocator<char> "}) {
        text = replaced(text, noise, "");
    }
    return replaced(text, "basic_string<char>", "string");
}

// One that is inside a library's template is moved to the solution's line that used the template,
// which g++ names before it and clang after it.
std::vector<Diagnostic> diagnosticsOf(const std::string& kind, const std::string& messages,
                                      const Source& solution) {
    std::vector<Diagnostic> found;
    std::string usedAt;
    for (const std::string& line : splitLines(replaced(messages, ": fatal error: ", ": error: "))) {
        const size_t at = line.find(": " + kind + ": ");
        const bool isOwn = lineOf(line, solution) != 0;
        if (at != std::string::npos && !startsWith(line, " ")) {
            found.push_back({isOwn || usedAt.empty() ? line.substr(0, at) : usedAt,
                             withPlainTypes(line.substr(at + 2))});
        } else if (isOwn && containsAny(line, {"required from here", "requested here"})) {
            const std::string place = line.substr(0, line.find(": ", solution.path.size()));
            if (contains(line, "required")) {
                usedAt = place;
            } else if (!found.empty() && lineOf(found.back().place, solution) == 0) {
                found.back().place = place;
            }
        } else if (startsWith(line, judgesCall)) {
            usedAt.clear();
        }
    }
    return found;
}

// Later messages about a line mostly follow from the first.
Lines describeFirst(const std::vector<Diagnostic>& diagnostics, size_t count,
                    const Source& solution) {
    Lines lines;
    std::vector<size_t> shown;
    for (const auto& [place, text] : diagnostics) {
        const size_t line = lineOf(place, solution);
        if (shown.size() == count || holds(shown, line)) continue;
        shown.push_back(line);
        lines.push_back(place + ": " + shortened(text, 200));
        const std::string code = codeAt(line, solution);
        if (!code.empty()) lines.push_back("    " + code);
    }
    return lines;
}

// As GNU ld, lld and Apple's linker name them.
Lines describeMissingSymbols(const std::string& messages, const Source& solution) {
    Lines symbols;
    for (const std::string& line : splitLines(messages)) {
        for (const auto& [before, after] : {std::pair("undefined reference to ", "\n"),
                                            {"undefined symbol: ", "\n"},
                                            {"  ", ", referenced from:"}}) {
            const size_t start = line.find(before);
            const size_t end = (line + "\n").find(after);
            if (start == std::string::npos || end == std::string::npos) continue;
            const size_t name = start + std::string_view(before).size();
            const std::string symbol =
                "    " + shortened(withPlainTypes(line.substr(name, end - name)), 72);
            if (!holds(symbols, symbol)) symbols.push_back(symbol);
        }
    }
    if (symbols.empty()) return {};
    Lines lines{solution.path + ": error: no definition of " + counted(symbols.size(), "name") +
                " that it uses"};
    return lines + firstFew(symbols, errorsShown) +
           Lines{"As on LeetCode, nothing is linked but this file and the standard library."};
}

// A fence counts only if the compiler stumbles on it, since a comment may hold one.
std::optional<std::string> otherLanguage(const std::vector<Diagnostic>& errors,
                                         const Source& solution) {
    const auto isAtFence = [&](const Diagnostic& error) {
        return startsWith(codeAt(lineOf(error.place, solution), solution), "```");
    };
    const std::string extension = extensionOf(solution.path);
    if (extension == ".md" || std::any_of(errors.begin(), errors.end(), isAtFence))
        return "Markdown";
    if (!isSourceInOtherLanguage(solution.path) && extension != ".json" && extension != ".html") {
        return std::nullopt;
    }
    return "a " + extension + " file";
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

bool isInJudgesCall(const Diagnostic& error) {
    return startsWith(error.place, judgesCall) || contains(error.place, "/entry.h:");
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

// No line of the solution is wrong in itself: a brace is left open, or the class does not fit.
Lines describeFailedCall(const std::vector<Diagnostic>& errors, const Source& solution) {
    const size_t lastLine = std::max<size_t>(splitLines(solution.text).size(), 1);
    const std::string end = solution.path + ":" + std::to_string(lastLine) + ": ";
    std::string cause = "error: class Solution cannot be called";
    for (auto error = errors.rbegin(); error != errors.rend(); ++error) {
        if (missesBrace(*error)) return {end + "error: a { is never closed"};
        if (!containsAny(error->text, {"adderJudge", "namespace"})) cause = error->text;
    }
    return withWantedClass(end + shortened(cause, 200));
}

}  // namespace

Lines summarizeCompileError(const std::string& messages, const Source& solution,
                            const Lines& fallbackAdvice) {
    std::vector<Diagnostic> errors = diagnosticsOf("error", messages, solution);
    if (const auto language = otherLanguage(errors, solution)) {
        return {solution.path + ": is " + *language + ", not a C++ file"};
    }
    Lines lines = describeMissingSymbols(messages, solution);
    if (!lines.empty()) return lines;

    if (errors.empty() || containsAny(errors[0].text, {"ld returned", "linker command failed"})) {
        return firstFew(splitLines(messages + "The compiler failed.\n"), 2 * errorsShown);
    }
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
    const Lines advice = adviceOn(errors[0].text);
    return describeFirst(errors, errorsShown, solution) +
           (advice.empty() ? fallbackAdvice : advice);
}

Lines summarizeWarnings(const std::string& messages, const Source& solution) {
    std::vector<Diagnostic> warnings;
    for (const Diagnostic& warning : diagnosticsOf("warning", messages, solution)) {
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

std::vector<VariableArray> variableArraysIn(const std::string& messages, const Source& solution) {
    std::vector<VariableArray> arrays;
    for (const auto& [place, text] : diagnosticsOf("warning", messages, solution)) {
        const size_t quote = text.find('\'');
        if (!contains(text, "[-Wvla]") || quote == std::string::npos) continue;
        const std::string name = text.substr(quote + 1, text.rfind('\'') - quote - 1);
        arrays.push_back({name, place, lineOf(place, solution)});
    }
    return arrays;
}

std::optional<std::string> machineFault(const std::string& messages, const std::string& source) {
    for (const char* fault :
         {"No space left on device", "Disk quota exceeded", "Read-only file system",
          "File size limit exceeded", "File too large", "Input/output error", "Too many open files",
          "Resource temporarily unavailable", "Killed signal", "command: Killed"}) {
        if (contains(messages, fault) && !contains(source, fault)) return fault;
    }
    return std::nullopt;
}

// Short of memory, a compiler may also crash or give up without naming any error.
bool ranOutOfMemory(const std::string& messages) {
    return !contains(messages, "error: ") ||
           containsAny(messages, {"out of memory", "memory exhausted", "annot allocate memory",
                                  "bad_alloc", "failed to map segment", "Segmentation fault"});
}

bool isSourceInOtherLanguage(const std::string& path) {
    return holds({".py", ".java", ".js", ".ts", ".go", ".rs", ".kt", ".cs", ".rb", ".swift"},
                 extensionOf(path));
}
