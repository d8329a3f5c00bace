// A generated hole that is made while frames go on, and its picture.
#pragma once

#include "campaign/generated_hole.h"
#include "game/game.h"
#include "generate/generate.h"
#include "platform/jobs/job.h"

// Start from {0}.
typedef struct MadeHole {
    HoleRecipe recipe;
    Generator *generator; // while it is being made
    Job *job;
    bool is_ready;
    Level level;
    Target picture;
} MadeHole;

// Drops whatever it held, and makes this hole when next asked.
void made_hole_order(MadeHole *hole, HoleRecipe recipe);
// Call it in a screen's update. Returns whether the hole is ready.
bool made_hole_work(MadeHole *hole, Game *game);
// The picture, which is 16 by 9, or a spinner until there is one.
void made_hole_draw(const MadeHole *hole, Game *game, Rect box);
void made_hole_free(MadeHole *hole);
