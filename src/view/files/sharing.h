// Puts a hole on the clipboard as a code.
#pragma once

#include "game/game.h"

// With an `edit` it is a challenge. `id` is the hole's in progress; either may be NULL. It tells the player.
void copy_hole_code(Game *game, const char *id, const Level *level, const Moves *edit);
