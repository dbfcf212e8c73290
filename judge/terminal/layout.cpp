#include <algorithm>

#include "terminal/terminal.h"

namespace {

size_t firstRowSize(std::string_view text) {
    const size_t fitting = bytesWithin(text, fieldWidth);
    if (fitting == text.size()) return fitting;
    for (size_t size = fitting; size > 0; --size) {
        if (text[size] == ' ' || text.substr(size - 1, 2) == ",\"") return size;
    }
    return fitting;
}

}  // namespace

size_t countRows(const Page& page) {
    size_t rows = 0;
    for (const Line& line : page) {
        rows += (std::max<size_t>(displayWidth(line.label + line.text), 1) - 1) / screenWidth + 1;
    }
    return rows;
}

Lines wrap(std::string_view text) {
    const std::string shown = printable(replaceAll(replaceAll(text, "\r", ""), "\n", " "));
    Lines rows;
    for (std::string_view rest = trim(shown); !rest.empty();) {
        const size_t size = firstRowSize(rest);
        rows.emplace_back(trim(rest.substr(0, size)));
        rest = trim(rest.substr(size));
    }
    return rows;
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
    Page page;
    for (const std::string& part : command) {
        const auto fitsAfter = [&](const std::string& start) {
            return displayWidth(start + part) + continuation.size() <= screenWidth;
        };
        if (page.empty()) {
            page = label.empty() ? Page{{indent, part}} : field(label, {part});
        } else if (fitsAfter(page.back().label + page.back().text + " ")) {
            page.back().text += " " + part;
        } else {
            page.back().text += continuation;
            page.push_back({fitsAfter(indent) ? indent : "", part});
        }
    }
    return page;
}

Page remarkFields(const Lines& remarks) {
    Page page;
    for (const std::string& remark : remarks) {
        Lines rows;
        for (const std::string& line : splitLines(remark)) append(rows, wrap(line));
        append(page, field("remark", rows));
    }
    return page;
}
