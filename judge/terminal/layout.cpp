#include <algorithm>

#include "terminal/terminal.h"

namespace {

// A word that is wider than the row breaks after a mark, but a path stays whole, to be copied.
size_t firstRowSize(std::string_view text, size_t width) {
    const size_t fitting = bytesWithin(text, width);
    if (fitting == text.size()) return fitting;
    for (size_t size = fitting; size > 0; --size) {
        if (text[size] == ' ' || text.substr(size - 1, 2) == ",\"") return size;
    }
    constexpr size_t longestPath = 4096;
    const std::string_view word = text.substr(0, text.substr(0, longestPath).find(' '));
    if (contains(word, "/")) return word.size();
    const size_t mark = word.substr(0, fitting).find_last_of(",<(:");
    return mark == std::string_view::npos ? fitting : mark + 1;
}

// The further rows are indented as far as the first one's text or, in a plain line, by two.
Page fitRow(const Line& line) {
    if (line.isVerbatim || displayWidth(line.label + line.text) <= screenWidth) return {line};
    const size_t margin = std::min(line.text.find_first_not_of(' '), labelWidth);
    const std::string start = line.label + std::string(margin, ' ');
    const std::string indent(start.empty() ? 2 : displayWidth(start), ' ');
    Page page;
    for (const std::string& row : wrap(line.text, screenWidth - indent.size())) {
        const bool hasRoom = displayWidth(indent + row) <= screenWidth;
        page.push_back({page.empty() ? start : hasRoom ? indent : "", row, line.colour});
    }
    return page;
}

}  // namespace

Page fitToScreen(const Page& page) {
    Page fitted;
    for (Line line : page) {
        for (const std::string& row : splitLines(line.text + "\n")) {
            line.text = row;
            append(fitted, fitRow(line));
            line.label.clear();
        }
    }
    return fitted;
}

Lines wrap(std::string_view text, size_t width) {
    const std::string shown = printable(replaceAll(replaceAll(text, "\r", ""), "\n", " "));
    Lines rows;
    for (std::string_view rest = trim(shown); !rest.empty();) {
        const size_t size = firstRowSize(rest, width);
        rows.emplace_back(trim(rest.substr(0, size)));
        rest = trim(rest.substr(size));
    }
    return rows;
}

std::string cutAtWord(std::string_view text, size_t width) {
    const Lines rows = wrap(text, width);
    const std::string kept = rows.size() <= 1 ? join(rows, "") : wrap(rows[0], width - 2)[0] + " …";
    return cutToWidth(kept, width);  // it may be one long path
}

Line verdictLine(Verdict verdict, std::string_view text) {
    return {pad(codeOf(verdict), 4), std::string(text),
            verdict == Verdict::AC ? Colour::Green : Colour::Red};
}

Line warningLine(std::string_view text) { return {"warning: ", std::string(text), Colour::Yellow}; }

Page plain(const Lines& lines) {
    Page page;
    for (const std::string& line : lines) page.push_back({"", line});
    return page;
}

Page verbatim(const std::string& text) { return {{"", text, Colour::None, true}}; }

Page field(std::string_view label, const Lines& lines) {
    Page page;
    for (const std::string& line : lines) {
        page.push_back(
            {pad("  " + std::string(page.empty() ? label : ""), labelWidth), line, Colour::Cyan});
    }
    return page;
}

Page commandField(std::string_view label, const CommandLine& command) {
    constexpr std::string_view continuation = " \\";
    const std::string indent(label.empty() ? 4 : labelWidth, ' ');
    const std::string opening = label.empty() ? indent : pad("  " + std::string(label), labelWidth);
    Page page;
    for (const std::string& part : command) {
        const auto fitsAfter = [&](const std::string& start) {
            return displayWidth(start + part) + continuation.size() <= screenWidth;
        };
        if (page.empty()) {
            page.push_back({opening, part, Colour::Cyan});
        } else if (fitsAfter(page.back().label + page.back().text + " ")) {
            page.back().text += " " + part;
        } else {
            page.back().text += continuation;
            page.push_back({fitsAfter(indent) ? indent : "", part});
        }
    }
    for (Line& line : page) line.isVerbatim = true;
    return page;
}

Page remarkFields(const Lines& remarks) {
    Page page;
    for (const std::string& remark : remarks) append(page, field("remark", splitLines(remark)));
    return page;
}
