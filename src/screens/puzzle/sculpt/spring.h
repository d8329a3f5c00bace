// Ground that is moved lags a little, overshoots and settles. It is for the eye: dent only a ground that is on show.
#pragma once

#include "ground/ground.h"

enum { MAX_WOBBLES = 32 }; // further handles that move at once just jump

typedef struct Wobble {
    int handle;
    double lag;   // metres by which it is shown above its true height
    double speed; // of that
    int32_t dent; // that is in the ground
} Wobble;

// Start from {0}.
typedef struct Spring {
    Wobble wobbles[MAX_WOBBLES];
    int count;
} Spring;

// Takes its dents out of the ground that spring_dent put them in.
void spring_undent(Spring *spring, Ground *ground);
// Starts a wobble at each handle whose offset is about to change from the ground's to the edit's.
void spring_notice(Spring *spring, const Ground *ground, const Ground *edit);
// Lets time pass, and dents the ground, which must have none of its dents.
void spring_dent(Spring *spring, Ground *ground, double seconds);
