// The cases that the settings name. Whatever is left out on the way is said.
#pragma once

#include "commands/settings.h"

// The shipped cases, and those added under the current folder.
Lines usualCaseFolders();

// Names the cases under ./cases that the usual folders leave out.
void warnOfOtherOwnCases(const Settings& settings);

// Those of CASES, else `fallback`.
Lines caseLocations(const Settings& settings, const Lines& fallback);

// Those of FROM, else those at caseLocations.
CaseSet chosenCases(const Settings& settings, const Lines& fallback);

// The text of FROM or of standard input, as cases.
CaseSet pastedCases(const Settings& settings);

// Also says what is doubtful about the cases.
Trials checkedTrials(const CaseSet& set, const Settings& settings);

// Saves it in the cache, and gives a short name for CASES or FROM.
std::string keepFoundCase(const Case& entry);
