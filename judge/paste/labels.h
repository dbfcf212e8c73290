// The words that give a meaning to the value after them. Each takes a key as plainKey spells it.
#pragma once

#include "paste/token.h"

Argument argumentNamed(const std::string& key);

// Input, Output or Expected.
std::optional<Kind> headingNamed(const std::string& key);

bool opensPrints(const std::string& key);
bool opensProse(const std::string& key);
