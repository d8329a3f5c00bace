// The 3D picture: a level as an attempt stands, or a bare pedestal. It reads the simulation and never writes it.
// One scene serves the whole program. It keeps no pointer to what it drew: it notices what differs from the last time,
// be it one tile's heights or the whole level, and rebuilds only that.
#pragma once

#include "render/markers.h"
#include "render/target.h"
#include "render/view.h"
#include "sim/attempt.h"

typedef struct Scene Scene;
typedef struct Creatures Creatures;
typedef struct Effects Effects;

// What to draw. Zero is a sound default for all that follows `ball`.
typedef struct Moment {
    const Attempt *attempt;
    Vec3 ball;          // its centre, blended between ticks or sinking into the cup
    double ball_shrink; // from 0, whole, to 1, gone
    double ball_turned; // seconds of simulation since the last draw, for which the ball turns by its spin
    double time;        // seconds on any steady clock, for the flag, water, coins and scenery
    double sculpting;   // 0 to 1: contour lines and slope arrows
    double bending;     // 0 to 1: tints ground by how far it is from its rest, as Arcade's wave needs
    double cup_shut;    // 0 to 1: a lid closes and the flag sinks
    double celebration; // seconds since the ball dropped, or 0: the flag leaps and the cup shines
    void (*draw_more)(void *context, const View *view); // called where the blobs are drawn: for figures on show
    void *context;
} Moment;

// NULL on failure; the error names what is missing.
Scene *scene_create(const char *data_folder, Quality quality, Error *error);
void scene_destroy(Scene *scene);
// On failure the old quality stays.
bool scene_set_quality(Scene *scene, Quality quality, Error *error);
Quality scene_quality(const Scene *scene);

// The scene draws these, and its caller keeps them up to date. A change of quality makes them anew.
Creatures *scene_creatures(Scene *scene);
Effects *scene_effects(Scene *scene);
// For the next draw.
Markers *scene_markers(Scene *scene);

// Each covers all of the target, so that it needs no clearing, and leaves it bound for the HUD.
void scene_draw(Scene *scene, const Target *target, const Camera *camera, const Moment *moment);
// The sky of a world and a round lawn whose top is at the origin, for `draw_more` and the markers. The moment
// needs no attempt. A radius of 0 leaves the sky alone, as a backdrop for menus.
void scene_draw_pedestal(Scene *scene, const Target *target, const Camera *camera, World world, double radius,
                         const Moment *moment);
