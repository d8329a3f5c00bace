// What stands on a level's ground, as the editor takes hold of it. Every change leaves a level that can be saved.
#pragma once

#include "level/level.h"

typedef enum ThingKind { THING_NONE, THING_TEE, THING_CUP, THING_COIN, THING_PAD, THING_WALL, THING_BLOB } ThingKind;

// It is only numbers, so it cannot dangle: after any change, thing_place says whether it is still there.
typedef struct Thing {
    ThingKind kind;
    int index;
    // 0 is the thing itself. 1 is the tip of the tee's arrow, or a wall's other end. From 1 on, a blob's path.
    int part;
} Thing;

#define TEE_ARROW_TIME 0.6 // the arrow is as long as the ball would roll in so many seconds

bool thing_place(const Level *level, Thing thing, Vec2 *place);
// Start from {0}. False after the last part of the last thing.
bool thing_next(const Level *level, Thing *thing);

// To the nearest 5 cm. False, with nothing changed, if it needs a tile and there is none.
bool thing_move(Level *level, Thing thing, Vec2 place);
// `variety` is a PadKind or a BlobKind. THING_NONE if there is no tile, or the level has all that it may.
Thing thing_add(Level *level, ThingKind kind, int variety, Vec2 place);
Thing thing_extend_path(Level *level, int blob, Vec2 place);
// False for the tee and the cup, which every level has.
bool thing_delete(Level *level, Thing thing);

// Takes every place to `scale` times itself, plus `shift`.
void things_transform(Level *level, double scale, Vec2 shift);
// After tiles went: deletes what stood on them, and takes the tee and the cup to the nearest that are left.
void things_settle(Level *level);
