// What a tick reports. Sound, particles and the HUD react to events; nothing flows back.
#pragma once

#include "level/level.h"

typedef enum Outcome {
    OUTCOME_NONE, // still rolling
    OUTCOME_HOLED,
    OUTCOME_OVERDRAWN,
    OUTCOME_STOPPED,
    OUTCOME_FELL,
    OUTCOME_DROWNED,
    OUTCOME_EATEN,
    OUTCOME_TIMEOUT,
    OUTCOME_COUNT
} Outcome;

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];

typedef enum EventType {
    EVENT_LAND,  // speed: into the ground
    EVENT_WALL,  // speed: into the wall, rail or cliff
    EVENT_PAD,   // index: the pad; `pad` is its kind
    EVENT_COIN,  // index: the coin
    EVENT_SKIP,  // the ball left the cup's mouth, too fast to drop
    EVENT_JELLY, // a blob event; speed: into the jelly
    EVENT_POP,   // a blob event, with cause, chain and score; a bomber's is its blast
    EVENT_SPLIT, // a blob event for the splitter, after its pop
    EVENT_MERGE, // a blob event for the joined hunter
    EVENT_EAT,   // a blob event; speed: the ball's, short of `toughness`
    EVENT_END,   // outcome
} EventType;

typedef enum PopCause { POP_STRUCK, POP_BLASTED, POP_DROWNED, POP_FELL } PopCause;

typedef struct Event {
    EventType type;
    Vec3 at; // the ball's centre, or for a blob event the middle of the blob
    double speed;
    int index; // for a blob event, into the attempt's blobs
    PadKind pad;
    Outcome outcome;

    // Blob events only.
    BlobKind kind;
    double size, toughness;
    PopCause cause;
    int chain; // this pop's place in the chain, from 1
    int score;
} Event;
