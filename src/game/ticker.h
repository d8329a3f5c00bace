// Turns frames of any length into whole ticks of the simulation. Speed changes how many ticks run, never their length.
#pragma once

#define LONGEST_FRAME 0.25 // seconds

// Start from {0}.
typedef struct Ticker {
    double owed; // of a tick, from 0 up to 1: how far to blend the picture from the last tick but one to the last
} Ticker;

// How many ticks a frame of so many seconds is worth at `speed` times real time.
// A stall is not caught up: it counts as one slow frame.
int ticker_advance(Ticker *ticker, double seconds, double speed);
