// All of the judge's output goes through here, so that no text from a file or a solution can
// reach the terminal as an escape code.
#pragma once

#include <functional>

#include "show/layout.h"

void say(const Page& page);
void say(std::string_view line = "");
void say(Verdict verdict, std::string_view line);
void sayField(std::string_view label, const Lines& lines);
void warn(std::string_view line);

// The first column stands left and the others right. A cell beyond the first row's is not aligned.
// Columns that the screen has no room for go on in a further block.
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
