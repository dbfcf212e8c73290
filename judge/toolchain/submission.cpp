#include <algorithm>

#include "toolchain/toolchain.h"

namespace {

enum class Submits { FirstRegion, LastRegion, AllRegions };

struct PlugIn {
    std::string_view opening;
    std::string_view closing;
    Submits submits;
};

constexpr PlugIn plugIns[] = {
    {"@lc code=start", "@lc code=end", Submits::FirstRegion},  // vscode-leetcode
    {"@lc code=begin", "@lc code=end", Submits::FirstRegion},  // leetgo
    {"@leet start", "@leet end", Submits::LastRegion},         // leetcode.nvim
    {"leetcode submit region begin", "leetcode submit region end",
     Submits::AllRegions}};  // JetBrains

// The indexes of the lines between two markers.
struct Region {
    size_t first;
    size_t end;
};

bool isMarker(std::string_view line, std::string_view marker) {
    return startsWith(trimLeft(line, " \t/*#"), marker);
}

std::vector<Region> regionsSubmittedBy(const PlugIn& plugIn, const Lines& lines) {
    std::vector<Region> regions;
    for (size_t line = 0; line < lines.size(); ++line) {
        if (!isMarker(lines[line], plugIn.opening)) continue;
        const size_t first = line + 1;
        while (line < lines.size() && !isMarker(lines[line], plugIn.closing)) ++line;
        regions.push_back({first, line});
    }
    if (plugIn.submits == Submits::FirstRegion) return {regions.front()};
    if (plugIn.submits == Submits::LastRegion) return {regions.back()};
    return regions;
}

Source partOf(const Source& file, const Lines& lines, const std::vector<Region>& regions) {
    Lines kept(regions.back().end);
    Lines ranges;
    for (const auto& [first, end] : regions) {
        for (size_t line = first; line < end; ++line) kept[line] = lines[line];
        ranges.push_back(std::to_string(first + 1) + "-" + std::to_string(end));
    }
    return {file.path, join(kept, "\n"), join(ranges, ", ")};
}

}  // namespace

Source submittedPart(const Source& file) {
    const Lines lines = splitLines(file.text);
    for (const std::string& line : lines) {
        for (const PlugIn& plugIn : plugIns) {
            if (!isMarker(line, plugIn.opening)) continue;
            return partOf(file, lines, regionsSubmittedBy(plugIn, lines));
        }
    }
    return file;
}
