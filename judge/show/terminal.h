// All of the judge's output goes through here, so that no text from a file or a solution can
// reach the terminal as an escape code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/case.h"

void say(std::string_view line = "");
void say(Verdict verdict, std::string_view line);
void warn(std::string_view line);

// For Backspace, where the terminal has echoed what was typed.
void eraseLastCharacter();

// One labelled part of a description: "    expected  5".
void sayField(std::string_view label, const std::vector<std::string>& lines);

// The first column stands left and the others right. A cell beyond the first row's is not aligned.
using Row = std::vector<std::string>;
void sayTable(const std::vector<Row>& rows);

// "0.004 ms", "1.25 ms", "730 ms".
std::string milliseconds(double ms);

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
