// A Party under way: it calls each player up, and shows the scorecard between holes and the podium at the end.
#pragma once

#include "game/game.h"
#include "screens/party/party.h"

// It takes over what the party owns.
void party_round_open(Game *game, const Party *party);
