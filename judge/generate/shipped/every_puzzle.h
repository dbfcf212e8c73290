#pragma once

#include "problem/case.h"

// Every puzzle of one- or two-letter words, up to renaming, for each kind of list. "xeb" lists
// another word, then endWord, then beginWord.
Cases everyPuzzleListing(const std::vector<std::string>& lists);
