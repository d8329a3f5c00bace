// Turns holes into codes and back. A code for one of the game's own holes only names it, and so is short.
#pragma once

#include "campaign/campaign.h"
#include "generate/generate.h"
#include "share/code.h"

typedef struct SharedHole {
    Level level;           // as its maker left it, with their solution
    char id[CODE_ID_SIZE]; // if it is one of the game's own; else ""
    const Hole *hole;      // if it is shipped
    bool has_edit;
    Moves edit; // the sender's; it fits the level, but need not win
} SharedHole;

// The generator of the hole that the code in a text names, for the caller to step; NULL if it names no generated hole.
Generator *shared_hole_generator(const char *text);
// Reads the code, on any thread. It takes over that text's `generator`, and finishes it if the caller has not.
// A failure leaves nothing to free.
bool shared_hole_read(const Campaign *campaign, const char *text, Generator *generator, SharedHole *shared,
                      Error *error);
// Safe on a zeroed one.
void shared_hole_free(SharedHole *shared);

// Appends a code. `id` is the hole's in progress, or NULL if that is unknown; `edit` may be NULL.
void shared_hole_write(const Campaign *campaign, const char *id, const Level *level, const Moves *edit, Text *out);
