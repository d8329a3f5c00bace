// Coloured triangles built by hand or on a lathe: rocks, walls, trees, coins, the ball.
#pragma once

#include "base/vec.h"
#include "render/scene/painter.h"

// Start from {0}. It keeps its memory when emptied by setting `count` to 0.
typedef struct Solids {
    SolidVertex *vertices;
    int count, capacity;
} Solids;

// Where a thing stands, and where its own axes point. Their length is its scale.
typedef struct Stand {
    Vec3 at, x, y, z;
} Stand;

// A circle of a lathe's profile, which runs upward, with the colour of the band that leads to it.
typedef struct Ring {
    double radius, height;
    Colour colour;
    bool broken; // every other quarter of the band has the colour of the first ring
} Ring;

// Upright, and turned by so many radians.
Stand stand_at(Vec3 at, double scale, double turn);

// Each is lit flat, and counter-clockwise from outside.
void solids_triangle(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Colour colour);
void solids_quad(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Colour colour);
// Turns a profile about the stand's y axis. A `round` thing is lit as a sphere about the stand's place.
void solids_lathe(Solids *solids, Stand stand, const Ring *rings, int count, int sides, bool round);

void solids_upload(const Solids *solids, Buffer *buffer);
void solids_free(Solids *solids);
