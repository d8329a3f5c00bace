// Tiers and medals on screen.
#pragma once

#include "campaign/awards.h"
#include "game/game.h"

enum { AWARDS_HEIGHT = 88 };

// One that is not held is an empty socket.
void medal_draw(Canvas *canvas, Medal medal, Spot middle, double radius, bool is_held);
// A ribbon with the tier's name, in the middle of the box. TIER_NONE has none.
void tier_draw(Game *game, Rect box, Tier tier);

// Notes a win's awards in progress, and tells the player of any ball or trail that they unlock.
Awards awards_grant(Game *game, const char *id, const Attempt *attempt);
// For the result card, in a box AWARDS_HEIGHT tall. New medals pop in with `age`, in seconds.
void awards_draw(Game *game, Rect box, const Awards *awards, double par, double age);
