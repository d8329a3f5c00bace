// Draws blobs alive: each is posed, remeshed and lit every frame. It reads the simulation and never writes it.
#pragma once

#include "base/error.h"
#include "blob/skin.h"
#include "render/view.h"
#include "sim/attempt.h"

typedef struct Creatures Creatures;

// One body on show outside any attempt.
typedef struct Figure {
    const Shape *shape;
    BlobKind kind; // gives its gait and its look
    Vec3 colour;   // sRGB, such as creature_colour(kind)
    Vec3 at;       // its feet
    Vec2 facing;   // of length 1
    double size;
    double speed;  // m/s: it walks on the spot at this pace, and stands at 0
    double time;   // seconds, for its breath, steps and blinks
    Vec3 looks_at; // a place in the world
    bool at_rest;  // the rest pose exactly, as the ball would meet it
    double cell;   // of its mesh in metres, or 0 to follow its size on screen
    double fade;   // 0 is solid and 1 unseen
} Figure;

// sRGB.
Vec3 creature_colour(BlobKind kind);

// Needs the OpenGL context. NULL on failure.
Creatures *creatures_create(const char *data_folder, Quality quality, Error *error);
void creatures_destroy(Creatures *creatures);

// Forgets all motion. Call it when the attempt restarts, or gives way to another.
void creatures_reset(Creatures *creatures);
// Call with every event of every tick.
void creatures_notice(Creatures *creatures, const Event *event);
// Once a frame, after its ticks, and also while sculpting or after the outcome, as blobs breathe and swallow then.
// `seconds` is how far the shown world moved on: 0 when paused, more in fast-forward.
void creatures_update(Creatures *creatures, const Attempt *attempt, double seconds);
// Meshes the attempt's blobs for a view. Call it once a picture, before the two that follow.
void creatures_prepare(Creatures *creatures, const View *view, const Attempt *attempt);
// Depth alone, through the frame's view_projection.
void creatures_draw_shadows(Creatures *creatures);
// After all that is solid. It draws an eaten ball as it goes down: do not draw one once the outcome is OUTCOME_EATEN.
void creatures_draw(Creatures *creatures);

// Each of these two draws at once, and spares what was prepared.
void creatures_draw_figure(Creatures *creatures, const View *view, const Figure *figure);
// A ready mesh, as it is, in a blob's gloss. With `faceted`, each triangle is lit flat.
void creatures_draw_skin(Creatures *creatures, const View *view, const Skin *skin, Vec3 colour, bool faceted);
