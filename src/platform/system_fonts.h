// The fonts of the player's system. Nothing is read until the first search.
#pragma once

#include "base/font_search.h"

FontSearch system_fonts_search;
void system_fonts_close(void);
