#include "show/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "support/text.h"

namespace {

enum class Colour { None = 0, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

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

std::string padded(std::string_view text, size_t width) {
    return std::string(text) + std::string(width - std::min(text.size(), width - 1), ' ');
}

}  // namespace

void say(std::string_view line) { show(std::string(line) + "\n"); }

void say(Verdict verdict, std::string_view line) {
    show(padded(codeOf(verdict), 4), verdict == Verdict::AC ? Colour::Green : Colour::Red);
    say(line);
}

void warn(std::string_view line) {
    show("warning: ", Colour::Yellow);
    say(line);
}

void eraseLastCharacter() {
    std::fputs("\b \b", stdout);
    std::fflush(stdout);
}

void sayField(std::string_view label, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        show("    " + padded(label, 10), Colour::Cyan);
        say(line);
        label = "";
    }
}

void sayTable(const std::vector<Row>& rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    say();
    for (const auto& row : rows) {
        std::string line = row[0] + std::string(widths[0] - row[0].size(), ' ');
        for (size_t i = 1; i < row.size(); ++i) {  // a cell beyond the headings is not aligned
            line +=
                std::string(i < widths.size() ? widths[i] - row[i].size() + 2 : 2, ' ') + row[i];
        }
        say(line);
    }
}

std::string milliseconds(double ms) {
    return withDecimals(ms, ms < 1 ? 3 : ms < 100 ? 2 : 0) + " ms";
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
