// The parts of a tick, for sim/ alone.
#pragma once

#include "sim/attempt.h"

// Past MAX_EVENTS in one tick, events are dropped; the end is always reported.
void tick_report(Attempt *attempt, Event event);
void tick_end(Attempt *attempt, Outcome outcome);

// ball.c: against the ground.
void ball_place(Attempt *attempt, Vec2 place, Vec2 velocity);
// Keeps a rolling ball on ground that has moved since the last tick, or lets it be thrown.
void ball_ride(Attempt *attempt);
// Rolls or flies for `step` seconds. Returns whether it touched the ground.
bool ball_move(Attempt *attempt, double step);
// Lifts the ball out of the ground if something has pushed it in.
void ball_unbury(Attempt *attempt);
// Gives it a new velocity and the spin of rolling at that. It takes off if that leads away from the ground.
void ball_send(Attempt *attempt, Vec3 velocity);

// barrier.c: against what turns it back.
typedef struct Barrier {
    Vec3 normal;
    Vec3 velocity;
    double depth;  // of the ball in it
    double bounce; // share of the normal speed that it returns
} Barrier;

// Returns the speed at which the ball ran into it.
double barrier_deflect(Attempt *attempt, Barrier barrier);
void barrier_meet_walls(Attempt *attempt, int cell);
void barrier_meet_cliffs(Attempt *attempt);

// props.c: what lies on the ground.
void props_cross_pads(Attempt *attempt, int cell, bool touching, double step);
void props_take_coins(Attempt *attempt, int cell);
void props_cross_cup(Attempt *attempt);

// walk.c: how blobs move.
Blob walk_spawn(const Attempt *attempt, int index);
void walk_blobs(Attempt *attempt);

// clash.c: how blobs meet the ball, one another and their end.
void clash_meet_ball(Attempt *attempt, double step);
void clash_merge_hunters(Attempt *attempt);
void clash_pop(Attempt *attempt, int index, PopCause cause);

// crater.c: takes a crater from the depth that it has at one age, in ticks, to that of another. At 0 it is healed.
void crater_dig(Attempt *attempt, Vec2 middle, int from_age, int to_age);
