#include "formats/messages.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/text.h"

namespace {

// A finding is the rest of the first line that holds one of these.
constexpr std::array<std::string_view, 5> findingMarks{
    "runtime error: ", "AddressSanitizer: ", "Assertion ", "terminate called ", "terminating "};

// ASan prints these just ahead of its finding.
constexpr std::array<std::string_view, 2> openingMarks{
    "AddressSanitizer:DEADLYSIGNAL",
    "=================================================================\n=="};

template <class Marks>
size_t firstOf(const Marks& marks, std::string_view text) {
    size_t first = text.size();
    for (const std::string_view mark : marks) first = std::min(first, text.find(mark));
    return first;
}

// libc++ traps without a word. libstdc++ quotes its condition with ', where assert() opens with `.
std::string meaningOfLibraryCheck(const std::string& finding) {
    if (finding == "AddressSanitizer: ILL" || finding == "AddressSanitizer: TRAP") {
        return " (often an index out of range, or an empty container)";
    }
    if (!startsWith(finding, "Assertion '")) return "";
    if (contains(finding, "size()'")) return " An index is out of range.";
    return contains(finding, "empty()'") ? " The container is empty." : "";
}

std::string findingIn(const std::string& report) {
    const size_t start = firstOf(findingMarks, report);
    std::string finding = report.substr(start, report.find('\n', start) - start);
    for (const char* addresses : {" on address ", " on unknown address ", " at pc ", " on 0x"}) {
        finding = finding.substr(0, finding.find(addresses));
    }
    return finding + meaningOfLibraryCheck(finding);
}

// The number in "…/name:12", or 0.
size_t lineNumberIn(const std::string& frame, const std::string& fileName) {
    for (const std::string before : {"/", " "}) {
        const size_t at = frame.rfind(before + fileName + ":");
        if (at == std::string::npos) continue;
        return std::strtoul(frame.c_str() + at + fileName.size() + 2, nullptr, 10);
    }
    return 0;
}

}  // namespace

size_t crashReportStart(const std::string& output) {
    const size_t finding = firstOf(findingMarks, output);
    if (finding == output.size()) return finding;
    return std::min(output.rfind('\n', finding) + 1, firstOf(openingMarks, output));
}

Lines summarizeCrash(const std::string& report, const Source& solution) {
    if (report.empty()) return {};
    constexpr size_t maxFrames = 3;
    const Lines code = splitLines(solution.text);
    const std::string fileName = fs::path(solution.path).filename().string();

    std::string finding = findingIn(report);
    std::vector<size_t> frames;
    bool inTrace = false;
    for (const std::string& line : splitLines(report)) {
        const std::string_view text = trimmed(line);
        if (startsWith(text, "what():")) finding += ": " + std::string(trimmed(text.substr(7)));
        // Later traces tell where memory was allocated, not where it was misused.
        if (inTrace && !startsWith(text, "#")) break;
        inTrace = startsWith(text, "#");
        const size_t number = lineNumberIn(" " + line, fileName);
        const bool isNew = std::count(frames.begin(), frames.end(), number) == 0;
        if (number != 0 && number <= code.size() && isNew) frames.push_back(number);
    }
    finding = replaced(finding, "terminate called after throwing an instance of", "uncaught");
    if (frames.empty()) return {solution.path + ": " + shortened(finding, 200)};

    Lines summary;
    for (size_t i = 0; i < std::min(frames.size(), maxFrames); ++i) {
        summary.push_back(solution.path + ":" + std::to_string(frames[i]) + ": " +
                          (i == 0 ? shortened(finding, 200) : "called from here"));
        summary.push_back("    " + shortened(trimmed(code[frames[i] - 1]), 72));
    }
    return summary;
}
