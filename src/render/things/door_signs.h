// The colour and the shape that a door shares with its switches.
#pragma once

#include "render/mesh/sprites.h"
#include "sim/playfield.h"

typedef struct DoorSign {
    Colour colour;
    Sprite shape;
} DoorSign;

// `door` is an index into an attempt's doors. One that is named after a colour has that colour.
DoorSign door_sign(const Playfield *playfield, int door);
