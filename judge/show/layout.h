// How much of the screen text takes, and making it fit.
#pragma once

#include <string_view>

#include "problem/result.h"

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
Line warningLine(std::string_view text);
Page plain(const Lines& lines);

// One labelled part of a description: "  expected  5".
Page field(std::string_view label, const Lines& lines);

// The parts of a shell command, each of which should stay in one row: "--cases mine".
using CommandLine = Lines;

// Its rows end in a backslash, so that they can be copied as one command. With no label, it is
// indented as code.
Page commandField(std::string_view label, const CommandLine& command);

// Each starts a row, and so does its code.
Page remarkFields(const Lines& remarks);

size_t rowsOf(const Page& page);

// In rows of a field's width, broken after spaces and between the words of a list.
Lines wrapped(std::string_view text);
