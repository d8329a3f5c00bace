// Small pictures that the campaign's screens share: a chapter's emblem, a tally and a ball.
#pragma once

#include "game/game.h"
#include "render/things/styles.h"

typedef struct ChapterLook {
    Icon icon;
    Colour colour;
    const char *welcome; // in English
} ChapterLook;

ChapterLook chapter_look(const Campaign *campaign, int chapter);
// An icon and a count beside it, from the left of the box: "12 / 45", or "12" if `most` is 0.
void tally_draw(Game *game, Rect box, Icon icon, int count, int most);
void ball_draw(Canvas *canvas, const BallStyle *style, Spot middle, double size);
