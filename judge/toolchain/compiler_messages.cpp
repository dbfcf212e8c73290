#include <cstdlib>

#include "toolchain/toolchain.h"

std::string withPlainTypes(std::string text) {
    text = eraseSpans(text, " {aka ", '}');
    for (const char* noise :
         {"std::", "__cxx11::", "__1::", ", char_traits<char>, allocator<char> "}) {
        text = replaceAll(text, noise, "");
    }
    return replaceAll(text, "basic_string<char>", "string");
}

size_t lineOf(const std::string& place, const Source& solution) {
    if (!startsWith(place, solution.path + ":")) return 0;
    return std::strtoul(place.c_str() + solution.path.size() + 1, nullptr, 10);
}

// One that is inside a library's template is moved to the solution's line that used the template,
// which g++ names before it and clang after it.
std::vector<Diagnostic> parseDiagnostics(const std::string& kind, const std::string& messages,
                                         const Source& solution) {
    std::vector<Diagnostic> found;
    std::string usedAt;
    for (const std::string& line :
         splitLines(replaceAll(messages, ": fatal error: ", ": error: "))) {
        const bool isOwn = lineOf(line, solution) != 0;
        const size_t at = line.find(": " + kind + ": ", isOwn ? solution.path.size() : 0);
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

// As GNU ld, lld and Apple's linker name them.
Lines parseMissingSymbols(const std::string& messages) {
    Lines symbols;
    for (const std::string& line : splitLines(messages)) {
        for (const auto& [before, after] : {std::pair("undefined reference to ", "\n"),
                                            {"undefined symbol: ", "\n"},
                                            {"  ", ", referenced from:"}}) {
            const size_t start = line.find(before);
            const size_t end = (line + "\n").find(after);
            if (start == std::string::npos || end == std::string::npos) continue;
            const size_t name = start + std::string_view(before).size();
            const std::string symbol = withPlainTypes(line.substr(name, end - name));
            if (!contains(symbols, symbol)) symbols.push_back(symbol);
        }
    }
    return symbols;
}

// As GNU ld, lld, Apple's linker and Apple's loader say it.
bool hasTooLargeGlobals(const std::string& messages) {
    return (containsAny(messages, {"relocation ", "fixup error"}) &&
            containsAny(messages, {"truncated", "out of range", "overflow"})) ||
           contains(messages, "map cache into shared region failed");
}

std::vector<VariableArray> findVariableArrays(const std::string& messages, const Source& solution) {
    std::vector<VariableArray> arrays;
    for (const auto& [place, text] : parseDiagnostics("warning", messages, solution)) {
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
