// Draws blobs alive: each is posed, remeshed and lit every frame. It reads the simulation and never writes it.
#pragma once

#include "blob/skin.h"
#include "render/scene/pose.h"
#include "render/scene/viewpoint.h"
#include "sim/attempt.h"

typedef struct Creatures Creatures;

Creatures *creatures_create(void);
void creatures_destroy(Creatures *creatures);

// Forgets all motion. Call it when the attempt restarts, or gives way to another.
void creatures_reset(Creatures *creatures);
// Call with every event of every tick.
void creatures_notice(Creatures *creatures, const Event *event);
// Once a frame, after its ticks, and also while sculpting or after the outcome, as blobs breathe and swallow then.
// `seconds` is how far the shown world moved on: 0 when paused, more in fast-forward.
void creatures_update(Creatures *creatures, const Attempt *attempt, double seconds);

// Each of these three makes the meshes that creatures_draw then draws.
void creatures_prepare(Creatures *creatures, const Viewpoint *view, const Attempt *attempt);
void creatures_prepare_figures(Creatures *creatures, const Viewpoint *view, const Figure *figures, int count);
// A ready mesh with each triangle lit flat; with `midpoints`, its vertices are not interpolated.
void creatures_prepare_skin(Creatures *creatures, const Skin *skin, Colour colour, bool midpoints);

void creatures_draw(const Creatures *creatures, const Viewpoint *view);
// After all that is solid.
void creatures_draw_eyes(const Creatures *creatures, const Viewpoint *view);
