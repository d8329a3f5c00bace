// The player's edit of the ground: which point is picked, moves in whole centimetres within its range, undo and redo.
#pragma once

#include "level/level.h"

typedef struct Change {
    Point point;
    int32_t from, to; // its handle's offset
    bool follows;     // the change before, with which it is undone and redone
} Change;

typedef struct Sculpt {
    const Level *level;
    Ground *ground;
    int revision; // counts every change of the ground

    bool has_pick;
    Point pick;
    bool holding;
    int32_t held_from; // the picked handle's offset when it was grabbed

    Change *changes; // those from `done` on have been undone
    int done, count, capacity;
} Sculpt;

// Both must outlive it. The edit that the ground already has is where undo ends.
Sculpt sculpt_make(const Level *level, Ground *ground);
void sculpt_free(Sculpt *sculpt);

// Whether the point is on a tile and its handle can go at least a centimetre.
bool point_is_free(const Level *level, Point point);
// How far the edit has raised a point's own handle, as seen from that point.
int sculpt_centimetres(const Sculpt *sculpt, Point point);
// What that costs, in points of the budget.
double sculpt_price(const Sculpt *sculpt, Point point);

// Picks a free point, ending any hold first.
void sculpt_pick(Sculpt *sculpt, Point point);
// Picks the free point nearest to a place, if there is one.
void sculpt_pick_near(Sculpt *sculpt, Vec2 place);
// Moves the pick to the next free point that lies more or less in a direction on the map. False if none does.
bool sculpt_pick_toward(Sculpt *sculpt, Vec2 direction);

// A hold is one step of undo, however often the picked point moves between grab and release. Cancel takes it back.
void sculpt_grab(Sculpt *sculpt);
// Puts the held point so many centimetres over its starting height, or as near as its range allows.
void sculpt_move(Sculpt *sculpt, int centimetres);
void sculpt_release(Sculpt *sculpt);
void sculpt_cancel(Sculpt *sculpt);

// Returns the picked point to its starting height.
void sculpt_reset(Sculpt *sculpt);
// Makes the moves the whole edit, as one step. False if they did not all fit the level.
bool sculpt_replace(Sculpt *sculpt, const Moves *moves);

// Each picks the point that it changed. False if there was nothing to undo or redo.
bool sculpt_undo(Sculpt *sculpt);
bool sculpt_redo(Sculpt *sculpt);
