// What the files of this folder share as each adds its things to a picture.
#pragma once

#include "ground/surface.h"
#include "render/things/things.h"

typedef struct Builder {
    ThingMeshes *meshes;
    const Viewpoint *view;
    const Moment *moment;
    const Attempt *attempt;
    const Level *level;
    const Lattice *ground;
} Builder;

#define NORTH ((Vec2){0, -1})

static inline Vec3 builder_over(const Builder *builder, Vec2 place, double height) {
    return vec2_at_height(place, surface_height(builder->ground, place) + height);
}

// The way on the map that is up on the screen.
static inline Vec2 builder_screen_up(const Builder *builder) {
    return vec2_unit(vec3_on_map(builder->view->axes.forward));
}

// A sprite on the ground.
void builder_decal(const Builder *builder, Sprite sprite, Vec2 place, double radius, Vec2 heading, Colour colour);
// A sprite that faces the camera.
void builder_sprite(const Builder *builder, Sprite sprite, Vec3 at, double radius, Colour colour);
// The same, adding light.
void builder_shine(const Builder *builder, Sprite sprite, Vec3 at, double radius, Colour colour);
// A soft shadow on the ground under something round.
void builder_shadow(const Builder *builder, Vec3 caster, double radius);
// A flat picture of a ball, for what belongs to that ball.
void builder_ball_emblem(const Builder *builder, const BallStyle *style, Vec3 at, double radius, double opacity);

void add_balls(const Builder *builder, const BallTrack *tracks);
void add_cups(const Builder *builder);
void add_beacons(const Builder *builder);
void add_pipes(const Builder *builder);
void add_doors(const Builder *builder);
// `line` is the pieces from `first` up to `next`, joined, and where they now are.
void add_door_line(const Builder *builder, const WallPieces *pieces, int first, int next, Segment line, double longest);
void add_machines(const Builder *builder);
void add_glow_and_smoke(const Builder *builder);
void add_pads(const Builder *builder);
void add_coins(const Builder *builder);
void add_slope_arrows(const Builder *builder);
