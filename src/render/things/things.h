// What stands and lies on the ground and is made anew for each picture: balls, goals, pads, pipes and machines.
#pragma once

#include "render/effects/ball_tracks.h"
#include "render/mesh/copies.h"

// Start from {0}. They are drawn in this order.
typedef struct ThingMeshes {
    Solids solids;
    Copies coins;
    Sprites decals;      // on the ground
    Sprites silhouettes; // of the balls, over whatever hides them
    Sprites sprites;     // standing up
} ThingMeshes;

void thing_meshes_clear(ThingMeshes *meshes);
// `tracks` has one for each ball.
void thing_meshes_build(ThingMeshes *meshes, const Viewpoint *view, const Moment *moment, const BallTrack *tracks);
// A ball by itself, as on a pedestal.
void thing_meshes_add_ball(ThingMeshes *meshes, const Viewpoint *view, const BallStyle *style, Placement placement);
// After all that is solid.
void thing_meshes_draw_sprites(const ThingMeshes *meshes, const Viewpoint *view);
void thing_meshes_free(ThingMeshes *meshes);
