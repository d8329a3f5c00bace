// What events look like: explosions, goo and its splats, sparkles, dust, splashes, pad flashes and confetti.
// Effects draw from a random stream of their own and change no result.
#pragma once

#include "render/effects/ball_tracks.h"

typedef struct Effects Effects;

// The player's comfort settings.
typedef struct Comfort {
    bool reduce_shake, reduce_flash;
} Comfort;

Effects *effects_create(void);
void effects_destroy(Effects *effects);
void effects_set_comfort(Effects *effects, Comfort comfort);

// Removes everything at once, splats too. Call it when the attempt restarts, or gives way to another.
void effects_reset(Effects *effects);
// Call with every event of every tick, straight after that tick.
void effects_notice(Effects *effects, const Attempt *attempt, const Event *event);
// Once a frame. `seconds` is how far the shown world moved on: 0 when paused, more in fast-forward.
void effects_update(Effects *effects, const Attempt *attempt, double seconds);

// Every frame in which ground is dragged. `amount` is how hard, from 0 to 1.
void effects_dust(Effects *effects, const Attempt *attempt, Vec3 at, double amount);

// One for each ball.
const BallTrack *effects_ball_tracks(const Effects *effects);
// The splats. Draw them straight after the ground.
void effects_draw_splats(Effects *effects, const Viewpoint *view, const Lattice *ground);
// All the rest. Draw it last.
void effects_draw(Effects *effects, const Viewpoint *view);
// How far to move the camera and its target in this frame, for each metre between them.
Vec3 effects_shake(const Effects *effects);
