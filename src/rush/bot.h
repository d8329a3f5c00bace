// A player of Rush, made of code. It follows one of the level's routes, and goes for the goals that it passes.
#pragma once

#include "live/bot.h"
#include "rush/racing_line.h"
#include "rush/rush.h"

typedef struct RushBot {
    Bot bot;
    RacingLine line;
    int progress;      // the line's point that the ball is at
    int checkpoint;    // as last seen
    int restart;       // the line's point at that checkpoint
    int furthest;      // of all the points that it has been at
    int furthest_tick; // when it got there
    bool backs_off;    // from a guard that it would meet too slowly
} RushBot;

// The route that a bot takes: the safe one if that is asked for and the level has one.
Places rush_route(const Level *level, bool is_safe);

RushBot rush_bot_make(Bot bot, const Level *level, Places route);
void rush_bot_free(RushBot *bot);
// Call before every tick.
Steer rush_bot_steer(RushBot *bot, const Rush *rush);
// Whether it has got no further for a minute.
bool rush_bot_gives_up(const RushBot *bot, const Rush *rush);
