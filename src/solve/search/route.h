// A route is one guess at how a hole is won: which ball meets what, in what order. It grows by a leg at a time.
#pragma once

#include "base/random.h"
#include "solve/search/aim.h"

enum { MAX_AIMS = 48 };
enum { WORK_AIM_SAMPLE = 8 }; // of reading one aim in one sample

typedef struct Route {
    Aim aims[MAX_AIMS];
    int count;
    double lure[MAX_TARGETS]; // metres by which a target seems nearer; -INFINITY for a helper that is left out
    double boldness;          // what a metre off the present track counts for, against one along it
    int waypoints_left;
} Route;

// An empty route, with its own random leanings.
void route_start(Route *route, const Targets *targets, Random *random);
// Adds the leg that seems to come next on the track. False once every ball has its cup.
bool route_extend(Route *route, const Targets *targets, const Track *track, Random *random);
// Makes it the route that a winning track took.
void route_of_win(Route *route, const Targets *targets, const Track *track);
// Fills in a reading for each aim.
void route_read(const Route *route, const Targets *targets, const Track *track, Reading *readings);
