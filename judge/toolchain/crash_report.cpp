// A solution's prints and its path can hold any word. So only a line in a tool's own form counts,
// and only the last such line, since the program ends with its report.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "toolchain/toolchain.h"

namespace {

constexpr size_t nowhere = std::string::npos;
constexpr std::string_view ubsanMark = ": runtime error: ";
constexpr std::string_view errorMark = "==ERROR: ";
constexpr std::string_view debugModeMark = ":\nIn function:\n";

bool isFrame(std::string_view line) { return startsWith(trim(line), "#"); }

size_t startOfLineAt(std::string_view text, size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

std::string_view restOfLine(std::string_view text, size_t at) {
    return text.substr(at, text.find('\n', at) - at);
}

// A sanitizer prints such lines ahead of its finding, perhaps in the middle of another line.
std::string_view withoutOpening(std::string_view text) {
    for (const std::string& opening :
         Lines{std::string(65, '=') + "\n", "AddressSanitizer:DEADLYSIGNAL\n",
               "UndefinedBehaviorSanitizer:DEADLYSIGNAL\n"}) {
        if (endsWith(text, opening)) text.remove_suffix(opening.size());
    }
    return text;
}

// Where the words of a sanitizer's finding start.
size_t findSanitizerFinding(std::string_view text) {
    size_t found = nowhere;
    for (size_t at = 0; at < text.size(); at += restOfLine(text, at).size() + 1) {
        const std::string_view line = restOfLine(text, at);
        if (startsWith(line, "==") && contains(line, errorMark)) {
            found = at + line.find(errorMark) + errorMark.size();
        } else if (contains(line, ubsanMark) && !isFrame(line) && !startsWith(line, "SUMMARY: ")) {
            found = at + line.rfind(ubsanMark) + std::string_view(": ").size();
        }
    }
    return found;
}

// The C library's last line, as it aborts on damaged memory: "free(): invalid pointer".
bool tellsOfDamagedMemory(std::string_view line) {
    const std::string_view function = line.substr(0, line.find("(): "));
    return (function != line && containsAny(function, {"free", "alloc", "chunk"})) ||
           containsAny(line, {"double free or corruption", "corrupted ", " detected ***",
                              "Fatal glibc error", " malloc: *** "});
}

// Where the words start that the C or C++ library says as it aborts.
size_t findLibraryFinding(std::string_view text) {
    const size_t lastLine = startOfLineAt(text, trimRight(text, "\n").size());
    if (tellsOfDamagedMemory(text.substr(lastLine))) return lastLine;
    size_t found = nowhere;
    for (const std::string_view mark : std::initializer_list<std::string_view>{
             "terminate called after throwing", "terminate called without",
             "terminating due to uncaught", "terminating with uncaught", "Assertion '",
             "Assertion `", "Assertion failed: (", debugModeMark}) {
        const size_t at = text.rfind(mark);
        if (at != nowhere && (found == nowhere || at > found)) found = at;
    }
    const size_t byXcode14 = text.rfind(": assertion ");
    const bool hasFailed =
        byXcode14 != nowhere && contains(restOfLine(text, byXcode14), " failed: ");
    return found == nowhere && hasFailed ? byXcode14 + std::string_view(": ").size() : found;
}

std::string parseLibraryFinding(std::string_view message) {
    if (startsWith(message, debugModeMark)) {
        constexpr std::string_view opening = "\nError: ";
        message.remove_prefix(std::min(message.find(opening) + opening.size(), message.size()));
        return join(splitWords(message.substr(0, message.find(".\n"))), " ");
    }
    if (tellsOfDamagedMemory(restOfLine(message, 0))) {
        return "the C library found damaged memory: " + std::string(restOfLine(message, 0));
    }
    constexpr std::string_view what = "\n  what():  ";
    std::string finding(restOfLine(message, 0));
    if (contains(message, what)) {
        finding += ": " + std::string(restOfLine(message, message.find(what) + what.size()));
    }
    return replaceAll(finding, "terminate called after throwing an instance of", "uncaught");
}

std::string parseFinding(std::string_view report) {
    const size_t bySanitizer = findSanitizerFinding(report);
    const std::string_view before =
        bySanitizer == nowhere
            ? report
            : withoutOpening(report.substr(0, startOfLineAt(report, bySanitizer)));
    const size_t byLibrary = findLibraryFinding(before);
    if (byLibrary != nowhere) return parseLibraryFinding(before.substr(byLibrary));
    if (bySanitizer == nowhere) return "";
    std::string_view finding = restOfLine(report, bySanitizer);
    // ASan fills new memory with this byte.
    if (contains(finding, "address 0xbebebebebebe")) return "it uses a pointer that was never set";
    for (const char* addresses : {" on address ", " on unknown address ", " at pc ", " on 0x"}) {
        finding = finding.substr(0, finding.find(addresses));
    }
    return withPlainTypes(std::string(finding));
}

// `kinds` are the first words of findings, as in "AddressSanitizer: SEGV".
bool hasSanitizerKind(const std::string& finding, std::initializer_list<std::string_view> kinds) {
    const std::string tool = finding.substr(0, finding.find(' ') + 1);
    const auto isIt = [&](std::string_view kind) {
        return startsWith(finding.substr(tool.size()), kind);
    };
    return contains(tool, "Sanitizer: ") && countIf(kinds, isIt) > 0;
}

Crash::Kind kindOf(const std::string& finding) {
    if (hasSanitizerKind(finding, {"SEGV", "BUS", "ABRT", "FPE"})) return Crash::Signal;
    if (hasSanitizerKind(finding, {"ILL", "TRAP"})) return Crash::Trap;
    if (hasSanitizerKind(finding, {"stack-overflow"})) return Crash::StackOverflow;
    if (hasSanitizerKind(finding, {"requested allocation size", "out of memory",
                                   "allocator is out of memory"})) {
        return Crash::OutOfMemory;
    }
    return finding.empty() ? Crash::NoReport : Crash::Finding;
}

// The number in "…/name:12", or 0.
size_t parseLineNumber(const std::string& frame, const std::string& fileName) {
    for (const std::string before : {"/", " "}) {
        const size_t at = frame.rfind(before + fileName + ":");
        if (at == std::string::npos) continue;
        return std::strtoul(frame.c_str() + at + fileName.size() + 2, nullptr, 10);
    }
    return 0;
}

// With names as the user writes them: "set", not "std::__1::set[abi:ne190107]".
std::string withPlainNames(const std::string& frame) {
    const std::string untagged = eraseSpans(withPlainTypes(frame), "[abi:", ']');
    return replaceAll(untagged, "(anonymous namespace)::", "");
}

// From " in Solution::go(int) a.cpp:3".
std::string parseFunctionName(std::string_view call) {
    call = call.substr(0, std::min(call.find(" /"), call.rfind(' ')));  // without the path
    if (containsAny(call, {"operator()", "lambda"})) return "(a lambda)";
    call = call.substr(0, call.find_first_of("(<"));
    return std::string(call.substr(call.find_last_of(": ") + 1));
}

// "set", for the frame of set<int>::set(set<int> const&) or of its operator=.
std::string parseCopiedType(const std::string& frame) {
    for (std::string type : {"unordered_set", "unordered_map", "set", "map", "vector", "deque"}) {
        const std::string parameter = "(" + type + "<";
        if (containsAny(frame, {"::" + type + parameter, "::operator=" + parameter}) &&
            contains(frame, "> const&)")) {
            return type;
        }
    }
    return "";
}

// For each call that the solution's innermost line has led to.
void noteLibraryCall(const std::string& frame, Stack& stack) {
    const std::string copied = parseCopiedType(frame);
    if (!copied.empty()) stack.copiedType = copied;
    stack.allocates |= contains(frame, "operator new");
    stack.sizesTable |=
        containsAny(frame, {"::vector(unsigned long", "::resize(", "::assign(unsigned long",
                            "::reserve(", "operator new[]"});
}

// The first stack trace in a report.
Stack parseStack(const std::string& report, const Source& solution) {
    constexpr size_t callsInRecursion = 3;
    const size_t lastLine = splitLines(solution.text).size();
    const std::string fileName = fs::path(solution.path).filename().string();
    Stack stack;
    std::map<std::string, size_t> calls;
    bool inTrace = false;
    for (const std::string& line : splitLines(report)) {
        if (inTrace && !isFrame(line)) break;
        inTrace = isFrame(line);
        if (inTrace) ++stack.depth;
        if (contains(line, "/judge/driver/")) continue;  // a user's file may have the same name
        const size_t number = parseLineNumber(" " + line, fileName);
        if (number == 0 || number > lastLine) {
            if (stack.ownLines.empty()) noteLibraryCall(withPlainNames(line), stack);
            continue;
        }
        if (!contains(stack.ownLines, number)) stack.ownLines.push_back(number);
        const std::string call = line.substr(std::min(line.find(" in "), line.size()));
        if (call.empty() || ++calls[call] != callsInRecursion || stack.recursingLine != 0) continue;
        stack.recursingLine = number;
        stack.recursingFunction = parseFunctionName(withPlainNames(call));
    }
    return stack;
}

}  // namespace

size_t libraryReportStart(std::string_view output) {
    const size_t finding = findLibraryFinding(output);
    return finding == nowhere ? output.size() : startOfLineAt(output, finding);
}

size_t sanitizerReportStart(std::string_view output) {
    const size_t finding = findSanitizerFinding(output);
    if (finding == nowhere) return output.size();
    const size_t start = withoutOpening(output.substr(0, startOfLineAt(output, finding))).size();
    const bool aborted = hasSanitizerKind(std::string(restOfLine(output, finding)), {"ABRT"});
    return aborted ? libraryReportStart(output.substr(0, start)) : start;
}

Crash parseCrash(const std::string& report, const Source& solution) {
    if (report.empty()) return {};
    const std::string finding = parseFinding(report);
    Crash crash{kindOf(finding), finding};
    crash.isFromSanitizer = findSanitizerFinding(report) != nowhere;
    crash.stack = parseStack(report, solution);
    const size_t freeing = std::min(report.find("\nfreed by thread"), report.size());
    const std::vector<size_t> freed = parseStack(report.substr(freeing), solution).ownLines;
    if (!freed.empty()) crash.freedAtLine = freed[0];
    return crash;
}
