// Turns what browsers, chats, terminals, comments and Chinese keyboards put into copied text back
// into plain spaces, line ends, double quotes and punctuation.
#pragma once

#include <map>
#include <string>
#include <string_view>

struct CleanText {
    std::string text;

    // Where each outermost JSON object starts and ends; npos if it never does. Its strings and
    // comments are left alone, since a note is prose.
    std::map<size_t, size_t> objects;
};

CleanText withoutCopyingNoise(std::string_view text);
