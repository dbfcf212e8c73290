// All of the judge's output goes through here, so that no text from a file or a solution can
// reach the terminal as an escape code.
#pragma once

#include "problem/case.h"
#include "support/text.h"

constexpr size_t screenWidth = 80;
constexpr size_t screenHeight = 24;
constexpr size_t labelWidth = 12;
constexpr size_t fieldWidth = screenWidth - labelWidth;

enum class Colour { None = 0, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

// Only the label is coloured.
struct Line {
    std::string label{};
    std::string text{};
    Colour colour = Colour::None;
};

using Page = std::vector<Line>;

Line verdictLine(Verdict verdict, std::string_view text);
Page plain(const Lines& lines);

// One labelled part of a description: "  expected  5".
Page field(std::string_view label, const Lines& lines);

void say(const Page& page);
void say(std::string_view line = "");
void say(Verdict verdict, std::string_view line);
void sayField(std::string_view label, const Lines& lines);
void warn(std::string_view line);

// The first column stands left and the others right. A cell beyond the first row's is not aligned.
void sayTable(const std::vector<Lines>& rows);

// For Backspace, where the terminal has echoed what was typed.
void eraseLastCharacter();

// A line that grows as results come in: a dot for a stretch that passed, an x for one that did not.
class Progress {
public:
    Progress(std::string_view label, size_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void step(const Result& result);

private:
    size_t total_;
    size_t done_ = 0;
    size_t failures_ = 0;
    size_t marks_ = 0;
    bool failedSinceMark_ = false;
};

size_t rowsShown();  // so far

// layout.cpp: how much of the screen text takes, and making it fit.

size_t columnsOf(std::string_view text);
size_t rowsOf(const Page& page);
std::string padded(std::string_view text, size_t width);
std::string cutToWidth(std::string_view text, size_t width);

// In rows of a field's width, broken after spaces and commas.
Lines wrapped(std::string_view text, size_t maxRows);

// "0.004 ms", "1.25 ms", "730 ms".
std::string milliseconds(double ms);
