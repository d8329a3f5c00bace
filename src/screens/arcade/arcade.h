// The Arcade screen.
#pragma once

#include "screens/routes.h"

// For measuring: the skilled bot plays from that wave on, again and again.
void arcade_rehearse(Game *game, int wave);
