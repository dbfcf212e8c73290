// The few lines of a crash report that help.
#include "explain/explain.h"

namespace {

// By a part of the finding. libstdc++ quotes its condition with ', where assert() opens with `.
constexpr std::pair<std::string_view, std::string_view> meanings[] = {
    {"Sanitizer: heap-use-after-free", "it uses memory that was freed"},
    {"-buffer-overflow", "it reaches outside an array"},
    {"Sanitizer: stack-use-after", "it uses a variable that is gone"},
    {"Sanitizer: stack-overflow", "this is where the stack grows"},
    {"Assertion '__n < this->size()'", "an index is out of range"},
    {"Assertion '__pos <= size()'", "an index is out of range"},
    {"Assertion '!this->empty()'", "the container is empty"},
    {"Assertion '!empty()'", "the container is empty"},
    {"singular iterator", "the iterator is no longer valid, as after an erase"},
    {"valid value for type 'bool'", "it reads a bool that was never set, or is damaged"}};

// The headline may have said it already, but with the numbers of another input.
std::string describeFinding(const Crash& crash, const std::string& headline) {
    constexpr size_t longestFinding = 200;
    const std::string& finding = crash.finding;
    std::string meaning;
    if (crash.kind == Crash::Trap) {
        meaning = "a check failed; often an index is out of range, or a container is empty";
    }
    for (const auto& [part, words] : meanings) {
        if (contains(finding, part)) meaning = words;
    }
    const std::string kind = finding.substr(0, finding.find_first_of("0123456789"));
    const bool wasSaid = !headline.empty() && (contains(headline, kind) || crash.isOnlySignal());
    if (wasSaid) return meaning.empty() ? "it stopped here" : meaning;
    return cutAtWord(finding, longestFinding) + (meaning.empty() ? "" : " (" + meaning + ")");
}

}  // namespace

std::string codeAt(size_t line, const Source& solution) {
    constexpr size_t width = 120;
    const Lines code = splitLines(solution.text);
    return line == 0 || line > code.size() ? "" : cutAtWord(code[line - 1], width);
}

Lines summarizeCrash(const Crash& crash, const Source& solution, const std::string& headline) {
    const auto place = [&](size_t line, const std::string& text) {
        return Lines{solution.path + ":" + std::to_string(line) + ": " + text,
                     "    " + codeAt(line, solution)};
    };
    const Stack& stack = crash.stack;
    const std::vector<size_t>& frames = stack.ownLines;
    if (frames.empty()) return {};
    const std::string fault = describeFinding(crash, headline);
    // The stack may run out at any line of the function that keeps calling itself.
    if (crash.kind == Crash::StackOverflow) {
        return place(stack.recursingLine == 0 ? frames[0] : stack.recursingLine, fault);
    }
    const Lines finding = place(frames[0], fault);
    if (crash.freedAtLine != 0)
        return finding + place(crash.freedAtLine, "the memory was freed here");
    return frames.size() > 1 ? finding + place(frames[1], "called from here") : finding;
}

Lines summarizeCause(const CaseResult& failure, const JudgedSolution& judged,
                     const std::string& headline) {
    const Lines crash = summarizeCrash(failure.crash, judged.solution, headline);
    return crash.empty() ? summarizeWarnings(judged.warnings, judged.solution) : crash;
}
