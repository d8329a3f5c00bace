// The state of the map, for the files that share its work. The map is one path through every world, which scrolls.
#pragma once

#include "game/game.h"
#include "view/menus/thumbnails.h"

// A place on the path: a hole, or the sign at the start of a chapter.
typedef struct Stop {
    const Hole *hole; // NULL for a sign
    int chapter;
    Spot at; // x along the whole path, and y from its middle line
} Stop;

typedef struct Map {
    Stop *stops; // from left to right
    int stop_count;
    int chosen;       // the stop that the panel tells of; always a hole
    bool wants_focus; // it was chosen by something other than the focus
    double scroll;    // the x in the middle of the screen
    double scroll_goal;
    double dragged;  // how far, since the button went down
    int sky_chapter; // on show
    double sky_fade; // 1 while one sky gives way to the next
    Thumbnails thumbnails;

    // As progress stood when the map was last shown.
    const Hole *resume;
    bool is_open[CHAPTER_COUNT];

    const Hole *read_hole; // whose level gave these
    unsigned medals_on_offer;
} Map;

// map_path.c
void map_lay_out(Map *map, const Campaign *campaign);
// Returns the hole that was pressed, or NULL.
const Hole *map_draw_path(Map *map, Game *game, Rect area);

// map_panel.c: the chosen hole's record, and what is left to earn on it.
void map_draw_panel(Map *map, Game *game, Rect box);

// world_scorecard.c
void world_scorecard_open(Game *game, int chapter);
