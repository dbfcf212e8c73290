// What would be sent to LeetCode: the part between an editor plug-in's markers, or else all of the
// file. Whatever is left out becomes blank, so that line numbers stay true.
#pragma once

#include "support/files.h"

Source submittedPart(const Source& file);
