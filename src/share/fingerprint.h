// A number that tells holes apart, whatever their files are called and however they are spelt.
#pragma once

#include "level/level.h"

// Covers what shapes a roll, and none of the level's words. Players' files and codes store it.
uint64_t level_fingerprint(const Level *level);
