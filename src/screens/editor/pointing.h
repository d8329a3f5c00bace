// Where the pointer is in this frame, and what it is on.
#pragma once

#include "edit/selection.h"
#include "game/game.h"

typedef struct Pointing {
    const Camera *camera;
    Spot pixels;
    Vec2 place;    // on the map
    bool at_scene; // rather than at a panel
    bool pressed;  // at the scene, in this frame
    bool held;
} Pointing;

// Something that the pointer can take.
typedef struct Pick {
    Part part;  // NO_PART for nothing; the whole thing for its body or its line
    int middle; // of the thing's curve_middles, or -1
} Pick;

#define NO_PICK ((Pick){NO_PART, -1})

// Whether a part is on show, so that it can be taken. `sole` is the one selected thing, or NO_THING.
bool part_is_shown(Part part, Thing sole);
// Of things of one type, or for THING_NONE of all.
Pick pointing_pick(const Pointing *pointing, const Level *level, int type, Thing sole);
// Whether it is within reach of that place on the ground.
bool pointing_is_near(const Pointing *pointing, const Level *level, Vec2 place);
// Where a place on the ground is, in pixels. Far off the screen if it is behind the camera.
Spot pointing_locate(const Pointing *pointing, const Level *level, Vec2 place);
