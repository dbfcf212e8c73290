#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "terminal/terminal.h"

namespace {

std::FILE* screen = stdout;

bool wantsColour() {
    return isatty(fileno(screen)) != 0 && getEnv("NO_COLOR").empty() && getEnv("TERM") != "dumb";
}

void show(std::string_view text, Colour colour = Colour::None) {
    std::string shown = printable(text);
    if (colour != Colour::None && wantsColour()) {
        shown = "\x1b[" + std::to_string(static_cast<int>(colour)) + "m" + shown + "\x1b[0m";
    }
    std::fputs(shown.c_str(), screen);
    std::fflush(screen);
}

size_t widthOfColumn(const std::vector<Lines>& rows, size_t column) {
    size_t width = 0;
    for (const Lines& row : rows) width = std::max(width, displayWidth(row[column]));
    return width;
}

void printBlock(const Lines& lines) {
    print();
    for (const std::string& line : lines) {
        print(cutToWidth(trimRight(line, " "), screenWidth));
    }
}

}  // namespace

void printToStandardError() { screen = stderr; }

void print(const Page& page) {
    for (const Line& line : fitToScreen(page)) {
        show(line.label, line.colour);
        show(line.text + "\n");
    }
}

void print(std::string_view line) { print(plain({std::string(line)})); }
void print(Verdict verdict, std::string_view line) { print(Page{verdictLine(verdict, line)}); }
void printField(std::string_view label, const Lines& lines) { print(field(label, lines)); }
void warn(std::string_view line) { print(Page{warningLine(line)}); }

void printTable(const std::vector<Lines>& rows) {
    constexpr size_t gap = 2;
    const size_t count = rows.front().size();
    Lines names;
    const size_t nameWidth = widthOfColumn(rows, 0) + 1;
    for (const Lines& row : rows) names.push_back(pad(row[0], nameWidth));
    Lines block = names;
    for (size_t column = 1; column < count; ++column) {
        const size_t width = widthOfColumn(rows, column) + gap;
        if (displayWidth(block[0]) + width > screenWidth) printBlock(std::exchange(block, names));
        for (size_t i = 0; i < rows.size(); ++i) {
            block[i] += std::string(width - displayWidth(rows[i][column]), ' ') + rows[i][column];
        }
    }
    for (size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].size() > count) block[i] += " " + rows[i].back();
    }
    printBlock(block);
}

void eraseLastCharacter() {
    std::fputs("\b \b", screen);
    std::fflush(screen);
}

Progress::Progress(std::string_view label, size_t total) : total_(total) {
    show("  " + pad(label, 24));
}

Progress::~Progress() {
    if (failedSinceMark_) show("x", Colour::Red);
    print(done_ < total_ ? " stopped"
                         : " " + withCommas(done_ - failures_) + "/" + withCommas(total_));
}

void Progress::step(const CaseResult& result) {
    constexpr size_t maxMarks = 40;
    ++done_;
    failures_ += result.failed() ? 1 : 0;
    failedSinceMark_ |= result.failed();
    if (done_ * std::min(total_, maxMarks) / total_ == marks_) return;
    ++marks_;
    show(failedSinceMark_ ? "x" : ".", failedSinceMark_ ? Colour::Red : Colour::None);
    failedSinceMark_ = false;
}

std::function<void(const CaseResult&)> showProgress(std::string_view label, size_t total) {
    const auto progress = std::make_shared<Progress>(label, total);
    return [progress](const CaseResult& result) { progress->step(result); };
}
