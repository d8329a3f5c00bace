// What a tick reports. Sound, particles and the HUD react to events; nothing flows back.
#pragma once

#include "level/level.h"

// Of a ball, or of a whole attempt. Checksums hold these numbers, so a new one goes last.
typedef enum Outcome {
    OUTCOME_NONE, // still rolling
    OUTCOME_HOLED,
    OUTCOME_OVERDRAWN, // of an attempt alone
    OUTCOME_STOPPED,
    OUTCOME_FELL,
    OUTCOME_DROWNED,
    OUTCOME_EATEN,
    OUTCOME_TIMEOUT,
    OUTCOME_COUNT
} Outcome;

extern const char *const OUTCOME_NAMES[];

typedef enum EventType {
    EVENT_START,     // a delayed ball leaves its tee
    EVENT_LAND,      // speed: into the ground
    EVENT_WALL,      // speed: into the wall, rail, cliff or spinner
    EVENT_BALLS,     // index: the other ball; speed: at which they closed. Each of the two reports one
    EVENT_PAD,       // index: the pad; `pad` is its kind
    EVENT_COIN,      // index: the coin
    EVENT_SURFACE,   // index: the surface that the ball rolled onto
    EVENT_PIPE_IN,   // index: the pipe
    EVENT_PIPE_OUT,  // likewise
    EVENT_SWITCH,    // index: the switch that the ball reached
    EVENT_DOOR,      // index: the door that opened or shut; no ball, and `at` is on the door
    EVENT_BEACON,    // index: the beacon, which is now lit
    EVENT_CUPS_OPEN, // the last beacon or guard has been dealt with; no ball, and `at` is the first cup
    EVENT_SKIP,      // index: the cup whose mouth the ball left, too fast to drop
    EVENT_SHOVE,     // index: the bomber whose blast moved the ball; speed: that it was given
    EVENT_JELLY,     // a blob event; speed: into the jelly, or into a boss that has just been hit
    EVENT_BLOW,      // a blob event for a boss that has lost a hit, with cause
    EVENT_POP,       // a blob event, with cause, chain and score; a bomber's is its blast
    EVENT_SPLIT,     // a blob event for the splitter, after its pop
    EVENT_MERGE,     // a blob event for the joined hunter
    EVENT_EAT,       // a blob event; speed: the ball's, short of `toughness`
    EVENT_BALL_END,  // outcome: the ball's; index: its cup, if it dropped
    EVENT_END,       // outcome: the attempt's; the ball is the one that ended it
    EVENT_TYPE_COUNT
} EventType;

typedef enum PopCause { POP_STRUCK, POP_BLASTED, POP_DROWNED, POP_FELL } PopCause;

typedef struct Event {
    EventType type;
    int ball;      // the index of the one concerned; for a blob event that no ball caused, of the nearest
    Vec3 at;       // the ball's centre, or for a blob event the middle of the blob
    Vec3 velocity; // the ball's, afterwards
    double speed;  // the ball's, unless the type says otherwise
    int index;     // for a blob event, into the attempt's blobs
    PadKind pad;
    Outcome outcome;

    // Blob events only.
    BlobKind kind;
    double size, toughness;
    PopCause cause;
    int chain; // this pop's place in the chain, from 1
    int score;
} Event;
