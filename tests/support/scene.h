// A level from a few lines of YAML, ready to roll.
#pragma once

#include "sim/attempt.h"

typedef struct Setup {
    Level level;
    Playfield *playfield;
    Attempt *attempt;
    AttemptState *state;
    int seen[EVENT_TYPE_COUNT]; // how many of each event so far
    Event last[EVENT_TYPE_COUNT];
} Setup;

// The test fails if the text is no level.
Level level_of(const char *text);
Setup *setup_of(const char *text);
void setup_free(Setup *setup);

void setup_tick(Setup *setup);
// For so long, or to the end if that is sooner.
void setup_roll(Setup *setup, double seconds);
// Until the next such event. The test fails if the attempt ends first.
Event setup_until(Setup *setup, EventType type);
// Adds to the edit, and puts the ball back on the tee.
void setup_move(Setup *setup, Point point, double metres);

static inline double setup_speed(const Setup *setup) {
    return vec3_length(setup->state->balls[0].velocity);
}
