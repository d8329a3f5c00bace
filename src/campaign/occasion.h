// The campaign's events. Each is due once, until the player has seen it.
#pragma once

#include "campaign/campaign.h"

typedef enum OccasionKind {
    OCCASION_NONE,
    OCCASION_FINALE,  // a world's boss is beaten
    OCCASION_OPENING, // a world has opened
    OCCASION_ENDING,  // the last world's boss is beaten
} OccasionKind;

typedef struct Occasion {
    OccasionKind kind;
    int chapter;
} Occasion;

// The earliest that is due, in the order of play. A world in which a hole is already won has no opening.
Occasion occasion_due(const Campaign *campaign, const Progress *progress);
void occasion_note_seen(const Campaign *campaign, Progress *progress, Occasion occasion);
