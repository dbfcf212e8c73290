// The screen and the keyboard.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "problem/result.h"

// How much of the screen text takes, and making it fit.

constexpr size_t screenWidth = 80;
constexpr size_t labelWidth = 12;
constexpr size_t fieldWidth = screenWidth - labelWidth;

enum class Colour { None = 0, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

// Only the label is coloured.
struct Line {
    std::string label{};
    std::string text{};
    Colour colour = Colour::None;
    bool isVerbatim = false;  // never wrapped, since it is there to be copied
};

using Page = std::vector<Line>;

Line verdictLine(Verdict verdict, std::string_view text);
Line warningLine(std::string_view text);
Page plain(const Lines& lines);
Page verbatim(const std::string& text);

// One labelled part of a description: "  expected  5".
Page field(std::string_view label, const Lines& lines);

// The parts of a shell command, each of which should stay in one row: "--cases mine".
using CommandLine = Lines;

// Its rows end in a backslash, so that they can be copied as one command. With no label, it is
// indented as code.
Page commandField(std::string_view label, const CommandLine& command);

// A field for each remark. The second line of a remark, if it has one, is code.
Page remarkFields(const Lines& remarks);

// The page as it is printed: a Line for each row, with the long ones wrapped.
Page fitToScreen(const Page& page);

// Rows that break at spaces and between the words of a list.
Lines wrap(std::string_view text, size_t width = fieldWidth);

// As many whole words as fit the width, with "…" in place of the rest.
std::string cutAtWord(std::string_view text, size_t width);

// All of the judge's output goes through here, so that no text from a file or a solution can
// reach the terminal as an escape code.

void print(const Page& page);
void print(std::string_view line = "");
void print(Verdict verdict, std::string_view line);
void printField(std::string_view label, const Lines& lines);
void warn(std::string_view line);

// From now on, so that standard output is free for a report.
void printToStandardError();

// The first column stands left and the others right. A cell beyond the first row's is not aligned.
// Columns that the screen has no room for go on in a further block.
void printTable(const std::vector<Lines>& rows);

// For Backspace, where the terminal has echoed what was typed.
void eraseLastCharacter();

// A line that grows as results come in: a dot for a stretch that passed, an x for one that did not.
class Progress {
public:
    Progress(std::string_view label, size_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void step(const CaseResult& result);

private:
    size_t total_;
    size_t done_ = 0;
    size_t failures_ = 0;
    size_t marks_ = 0;
    bool failedSinceMark_ = false;
};

// Steps a Progress, whose line ends with the last copy of this function.
std::function<void(const CaseResult&)> showProgress(std::string_view label, size_t total);

// All of standard input. On a terminal it prompts, and takes lines of any length up to Ctrl-D.
std::string readStandardInput(const std::string& name);
