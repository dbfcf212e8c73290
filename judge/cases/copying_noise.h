#pragma once

#include <string>
#include <string_view>

enum class InStrings { Clean, LeaveAlone };

// Turns what browsers, chats and Chinese keyboards put into copied text back into plain spaces,
// line ends, double quotes and punctuation. JSON's strings are left alone, since a note is prose.
std::string withoutCopyingNoise(std::string_view text, InStrings inStrings);
