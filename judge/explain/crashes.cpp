// The few lines of a crash report that help.
#include "explain/explain.h"

namespace {

// libc++ traps without a word. libstdc++ quotes its condition with ', where assert() opens with `.
std::string meaningOfLibraryCheck(const std::string& finding) {
    if (finding == "AddressSanitizer: ILL" || finding == "AddressSanitizer: TRAP") {
        return " (often an index out of range, or an empty container)";
    }
    if (!startsWith(finding, "Assertion '")) return "";
    if (contains(finding, "size()'")) return " An index is out of range.";
    return contains(finding, "empty()'") ? " The container is empty." : "";
}

}  // namespace

std::string codeAt(size_t line, const Source& solution, size_t mostBytes) {
    const Lines code = splitLines(solution.text);
    return line == 0 || line > code.size() ? "" : shorten(trim(code[line - 1]), mostBytes);
}

Crash summarizeCrash(const std::string& report, const Source& solution) {
    if (report.empty()) return {};
    constexpr size_t maxFrames = 3;
    const std::string parsed = parseFinding(report);
    const std::string finding = shorten(parsed + meaningOfLibraryCheck(parsed), 200);
    const std::vector<size_t> frames = parseStack(report, solution).ownLines;
    if (frames.empty()) return {{solution.path + ": " + finding}};

    const auto place = [&](size_t line, const std::string& text) {
        return Lines{solution.path + ":" + std::to_string(line) + ": " + text,
                     "    " + codeAt(line, solution)};
    };
    Crash crash{place(frames[0], finding)};
    const size_t freeing = std::min(report.find("freed by thread"), report.size());
    for (const size_t line : takeFirst(parseStack(report.substr(freeing), solution).ownLines, 1)) {
        append(crash.finding, place(line, "the memory was freed here"));
    }
    for (size_t i = 1; i < std::min(frames.size(), maxFrames); ++i) {
        append(crash.callers, place(frames[i], "called from here"));
    }
    return crash;
}
