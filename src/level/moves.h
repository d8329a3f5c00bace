// An edit in the form that files store: whole centimetres at lattice points.
#pragma once

#include "ground/ground.h"

enum { MAX_MOVES = 70000 };

typedef struct Move {
    Point point;
    int centimetres;
} Move;

typedef struct Moves {
    Move *items; // owned
    int count;
} Moves;

void moves_add(Moves *moves, Move move);
Moves moves_copy(const Moves *moves);
void moves_free(Moves *moves);

// One move for each handle with an offset, in reading order.
Moves moves_from_offsets(const Lattice *lattice, const int32_t *offsets);
// Overwrites `offsets`, by handle, as far as the moves fit: points off the lattice are skipped, and sums are held to
// `ranges`. Returns the index of a move that did not fit, or -1 if all did.
int moves_to_offsets(const Moves *moves, const Lattice *lattice, const Range *ranges, int32_t *offsets);
// Makes the moves the ground's whole edit, in the same way and with the same result.
int moves_apply(const Moves *moves, const Range *ranges, Ground *ground);
