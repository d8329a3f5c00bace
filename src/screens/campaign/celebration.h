// The screen for an event of the campaign: a world's opening, its finale, or the end of the game.
#pragma once

#include "campaign/occasion.h"
#include "game/game.h"

// Marks it as seen. `then` is the hole to play afterwards, or NULL.
void celebration_open(Game *game, Occasion occasion, const Hole *then);
