// The part of a solution's file that counts. Whatever is left out becomes blank, so that line
// numbers stay true.
#pragma once

#include "support/files.h"

// What would be sent to LeetCode: the part between a plug-in's markers, or else all of the file.
Source submittedPart(const Source& file);

// The text with the body of main() cut down to a semicolon.
std::string withoutMainBody(std::string text);
