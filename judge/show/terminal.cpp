#include "show/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "support/text.h"

namespace {

size_t rowsSoFar = 0;

bool wantsColour() {
    return isatty(STDOUT_FILENO) != 0 && environmentVariable("NO_COLOR").empty() &&
           environmentVariable("TERM") != "dumb";
}

void show(std::string_view text, Colour colour = Colour::None) {
    std::string shown = printable(text);
    if (colour != Colour::None && wantsColour()) {
        shown = "\x1b[" + std::to_string(static_cast<int>(colour)) + "m" + shown + "\x1b[0m";
    }
    std::fputs(shown.c_str(), stdout);
    std::fflush(stdout);
}

}  // namespace

size_t rowsShown() { return rowsSoFar; }

Line verdictLine(Verdict verdict, std::string_view text) {
    return {padded(codeOf(verdict), 4), std::string(text),
            verdict == Verdict::AC ? Colour::Green : Colour::Red};
}

Page plain(const Lines& lines) {
    Page page;
    for (const std::string& line : lines) page.push_back({"", line});
    return page;
}

Page field(std::string_view label, const Lines& lines) {
    Page page;
    for (const std::string& line : lines) {
        page.push_back({padded("  " + std::string(page.empty() ? label : ""), labelWidth), line,
                        Colour::Cyan});
    }
    return page;
}

void say(const Page& page) {
    for (const Line& line : page) {
        show(line.label, line.colour);
        show(line.text + "\n");
    }
    rowsSoFar += rowsOf(page);
}

void say(std::string_view line) { say(plain({std::string(line)})); }
void say(Verdict verdict, std::string_view line) { say(Page{verdictLine(verdict, line)}); }
void sayField(std::string_view label, const Lines& lines) { say(field(label, lines)); }
void warn(std::string_view line) { say(Page{{"warning: ", std::string(line), Colour::Yellow}}); }

void sayTable(const std::vector<Lines>& rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const Lines& row : rows) {
        for (size_t i = 0; i < widths.size(); ++i) {
            widths[i] = std::max(widths[i], columnsOf(row[i]));
        }
    }
    say();
    for (const Lines& row : rows) {
        std::string line = padded(row[0], widths[0] + 1);
        for (size_t i = 1; i < row.size(); ++i) {
            const size_t gap = i < widths.size() ? widths[i] - columnsOf(row[i]) : 0;
            line += std::string(gap + (i == 1 ? 1 : 2), ' ') + row[i];
        }
        say(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void eraseLastCharacter() {
    std::fputs("\b \b", stdout);
    std::fflush(stdout);
}

Progress::Progress(std::string_view label, size_t total) : total_(total) {
    show("  " + padded(label, 24));
}

Progress::~Progress() {
    if (failedSinceMark_) show("x", Colour::Red);
    say(" " + std::to_string(done_ - failures_) + "/" + std::to_string(total_));
}

void Progress::step(const Result& result) {
    constexpr size_t maxMarks = 40;
    ++done_;
    failures_ += result.failed() ? 1 : 0;
    failedSinceMark_ |= result.failed();
    if (done_ * std::min(total_, maxMarks) / total_ == marks_) return;
    ++marks_;
    show(failedSinceMark_ ? "x" : ".", failedSinceMark_ ? Colour::Red : Colour::None);
    failedSinceMark_ = false;
}
