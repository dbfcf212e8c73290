#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "toolchain/toolchain.h"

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
    if (containsAny(call, {"operator()", "lambda"})) return "(a lambda)";
    call = call.substr(0, std::min(call.find_first_of("(<"), call.rfind(' ')));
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

}  // namespace

size_t crashReportStart(const std::string& output) {
    const size_t finding = firstOf(findingMarks, output);
    if (finding == output.size()) return finding;
    return std::min(output.rfind('\n', finding) + 1, firstOf(openingMarks, output));
}

bool reportsBug(const std::string& report) {
    return !report.empty() && !containsAny(report, {"allocation-size-too-big", "out-of-memory",
                                                    "bad_alloc", "stack-overflow"});
}

Stack parseStack(const std::string& report, const Source& solution) {
    constexpr size_t callsInRecursion = 3;
    const size_t lastLine = splitLines(solution.text).size();
    const std::string fileName = fs::path(solution.path).filename().string();
    Stack stack;
    std::map<std::string, size_t> calls;
    bool inTrace = false;
    for (const std::string& line : splitLines(report)) {
        const bool isFrame = startsWith(trim(line), "#");
        if (inTrace && !isFrame) break;
        inTrace = isFrame;
        const size_t number = parseLineNumber(" " + line, fileName);
        if (number == 0 || number > lastLine) {
            const std::string copied = parseCopiedType(withPlainNames(line));
            if (stack.ownLines.empty() && !copied.empty()) stack.copiedType = copied;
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

std::string parseFinding(const std::string& report) {
    const size_t start = firstOf(findingMarks, report);
    std::string finding = report.substr(start, report.find('\n', start) - start);
    for (const char* addresses : {" on address ", " on unknown address ", " at pc ", " on 0x"}) {
        finding = finding.substr(0, finding.find(addresses));
    }
    constexpr std::string_view what = "what():";
    for (const std::string& line : splitLines(report)) {
        if (!startsWith(trim(line), what)) continue;
        finding += ": " + std::string(trim(trim(line).substr(what.size())));
    }
    return replaceAll(finding, "terminate called after throwing an instance of", "uncaught");
}
