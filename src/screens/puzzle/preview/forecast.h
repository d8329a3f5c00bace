// What the player sees while sculpting: the coming roll, and the scene at the slider's time, on springy ground.
#pragma once

#include "input/input.h"
#include "screens/puzzle/command.h"
#include "screens/puzzle/preview/preview.h"
#include "screens/puzzle/preview/timeline.h"
#include "screens/puzzle/sculpt/spring.h"

typedef struct Forecast {
    Preview preview;
    Timeline timeline; // its attempt is the one to show
    Spring spring;
    double tick;       // that the slider asks for; it may lie beyond the end of the present roll
    double held_time;  // for which a key has been moving it
    double ghost_time; // seconds of watching: ghosts of the balls run along their paths again and again
} Forecast;

Forecast forecast_make(const Playfield *playfield, const Ground *edit);
void forecast_free(Forecast *forecast);

// Moves the slider as the HUD and the keys ask.
void forecast_steer(Forecast *forecast, const Input *input, HudRequest request, double seconds);
// A new `revision` says that `edit` has changed. Returns whether the preview has just become whole.
bool forecast_update(Forecast *forecast, const Ground *edit, int revision, bool springs, double seconds);

// The tick that the scene shows.
int forecast_tick(const Forecast *forecast);
