// The cards that teach each thing where the player first meets it. They are worked out from what a level holds.
#pragma once

#include "render/canvas/icon.h"
#include "save/progress.h"

enum { MAX_INTRODUCTIONS = 32 };

typedef struct Introduction {
    const char *name; // its flag in progress is "met/" and this
    Icon icon;
    unsigned colour;          // 0xRRGGBB
    const char *title, *text; // in English
} Introduction;

typedef struct Introductions {
    Introduction items[MAX_INTRODUCTIONS];
    int count;
} Introductions;

// A card for each thing in the level that the player has not met, those that decide the win first.
Introductions introductions_due(const Level *level, const Progress *progress);
void introduction_note_seen(const Introduction *introduction, Progress *progress);
