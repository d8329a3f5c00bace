// Coloured triangles built one by one, as boxes or on a lathe: rocks, walls, trees, coins.
#pragma once

#include "base/vec.h"
#include "render/mesh/renderer.h"

// Start from {0}. It keeps its memory when emptied by setting `count` to 0.
typedef struct Solids {
    SolidVertex *vertices;
    int count, capacity;
} Solids;

// Where a model stands, and where its own axes point. Their length is its scale.
typedef struct Placement {
    Vec3 at, x, y, z;
} Placement;

// A circle of a lathe's profile, which runs upward, with the colour of the band that leads to it.
typedef struct Ring {
    double radius, height;
    Colour colour;
    bool striped; // every other side of the band has the colour of the first ring
} Ring;

#define RING(radius, height, colour)                                                                                   \
    { radius, height, colour, false }
#define LATHE(solids, placement, sides, ...)                                                                           \
    solids_lathe(solids, placement, (Ring[]){__VA_ARGS__}, sizeof((Ring[]){__VA_ARGS__}) / sizeof(Ring), sides)

// Upright, and turned by so many radians, counter-clockwise from above.
Placement placement_at(Vec3 at, double scale, double turn);
// For a part of a model, whose place, scale and turn are in the model's own terms.
Placement placement_within(Placement model, Vec3 at, double scale, double turn);
Placement placement_scaled(Placement placement, double by);
// Its y axis points where its z axis did, as a wheel's does.
Placement placement_on_side(Placement placement);
// Its y axis leans toward its x axis by so many radians.
Placement placement_tilted(Placement placement, double angle);

// Where a place of the model is in the world.
static inline Vec3 placed(Placement model, Vec3 local) {
    return vec3_add_scaled(vec3_add_scaled(vec3_add_scaled(model.at, model.x, local.x), model.y, local.y), model.z,
                           local.z);
}

// The same colour, lit mostly by itself.
static inline Colour shining(Colour colour) {
    return colour_fade(colour, 0.2);
}

// Each is lit flat, and counter-clockwise from outside.
void solids_triangle(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Colour colour);
void solids_quad(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Colour colour);
// Between two opposite corners of the model.
void solids_box(Solids *solids, Placement model, Vec3 low, Vec3 high, Colour colour);
// Turns a profile about the model's y axis.
void solids_lathe(Solids *solids, Placement model, const Ring *rings, int count, int sides);

void solids_upload(const Solids *solids, Buffer *buffer);
void solids_free(Solids *solids);
