// Other people's text, made safe for a message, a terminal or a shell.
#pragma once

#include <string>
#include <string_view>

// At most `maxBytes` of the text, cut between characters, with "…" where some is left out.
std::string shortened(std::string_view text, size_t maxBytes);
std::string inQuotes(std::string_view text);

// Control characters and broken UTF-8 spelled out as \x1b, so that a terminal only displays them.
std::string printable(std::string_view text);

// The text as one word of a shell command.
std::string shellWord(std::string_view text);
