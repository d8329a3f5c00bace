// A round of a course: its holes one after another, over its scorecard.
#pragma once

#include "game/game.h"

// Starts at a hole, from 0. A failure is reported to the player.
void round_open(Game *game, const char *course_path, int first_hole);
