// The screen that shows every player's ball at once, when all have had their turn on a hole.
#pragma once

#include "game/game.h"
#include "screens/party/party.h"

// It enters the hole's scores in the party, which must outlive it, before it can be left.
void reveal_open(Game *game, Party *party);
