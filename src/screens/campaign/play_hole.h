// Plays the campaign's holes one after another, with its events between them.
#pragma once

#include "game/game.h"

// False, having told the player, if its file cannot be read.
bool play_hole(Game *game, const Hole *hole);
// Shows any event that is due, and then plays the hole, unless that is NULL.
void play_after_events(Game *game, const Hole *hole);
