// The first thing that goes wrong in a roll, and how narrowly.
#pragma once

#include "language/phrase.h"
#include "view/attempt/trail.h"

// What a ball failed to meet.
typedef enum MissKind {
    MISS_NONE,
    MISS_BEACON,
    MISS_GUARD,
    MISS_BLAST, // a blast fell short of a guard
    MISS_SWITCH,
    MISS_PIPE,
    MISS_CUP,
    MISS_CUP_TOO_FAST, // it rolled over it
    MISS_CUP_FLOWN,    // it flew over it
    MISS_CUP_SHUT,     // it got there too soon
    MISS_DOOR,         // it ran into one that was shut
    MISS_KIND_COUNT
} MissKind;

typedef struct Miss {
    MissKind kind;
    Approach approach;
    double drop_speed; // for a cup that it skipped: the most at which a ball drops
    double late;       // for a door: seconds since it shut, or if negative until it opens; 0 if it never opens
} Miss;

typedef struct Fault {
    Outcome outcome; // none until the roll is whole; if it is holed, nothing else is set
    int ball;        // that is lost
    int tick;        // at which it is
    Vec3 at;         // where; for one that falls, at the island's edge
    Event bite;      // if it is eaten
    double time_limit;
    bool water_is_lava;
    double debt; // if it is overdrawn

    Miss miss;       // the first goal that a ball goes past, or else the nearest of those that are left
    bool miss_first; // it goes past it, and that comes before the loss
} Fault;

// Of a trail that is whole.
Fault fault_find(const Trail *trail, const Playfield *playfield);

// When the first thing goes wrong.
static inline int fault_tick(const Fault *fault) {
    return fault->miss_first ? fault->miss.approach.tick : fault->tick;
}

typedef struct Words {
    char text[PHRASE_SIZE];
} Words;

// A sentence or two, in the player's language. Where there are several balls, they go by their numbers.
Words fault_sentences(const Fault *fault, int ball_count);
// A few words to stand at the place of each.
Words fault_miss_label(const Miss *miss);
Words fault_loss_label(const Fault *fault);
