// Turns holes into codes and back. A code for one of the game's own holes only names it, and so is short.
#pragma once

#include "campaign/campaign.h"
#include "share/code.h"

typedef struct SharedHole {
    Level level;           // as its maker left it, with their solution
    char id[CODE_ID_SIZE]; // if it is one of the game's own; else ""
    const Hole *hole;      // if it is shipped
    bool has_edit;
    Moves edit; // the sender's; it fits the level, but need not win
} SharedHole;

// Reads the code in a text. For a generated hole that takes up to about a second, and it may run on any thread.
// A failure leaves nothing to free.
bool shared_hole_read(const Campaign *campaign, const char *text, SharedHole *shared, Error *error);
// Safe on a zeroed one.
void shared_hole_free(SharedHole *shared);

// Appends a code. `id` is the hole's in progress, or NULL if that is unknown; `edit` may be NULL.
void shared_hole_write(const Campaign *campaign, const char *id, const Level *level, const Moves *edit, Text *out);
