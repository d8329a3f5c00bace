// The tools that change the ground: its tiles, its heights, and how far the player may move its points.
#pragma once

#include "screens/editor/open_level.h"
#include "screens/editor/pointing.h"
#include "screens/editor/toolbox.h"
#include "view/attempt/knobs.h"

typedef struct GroundTools {
    Game *game;
    OpenLevel *open;
    double radius, strength; // of the brush
    double low, high;        // metres: the range that it paints
    Knobs knobs;

    bool is_stroking;
    KnobDrag drag;
    double pulled;        // metres of the drag that the level has had
    double strayed;       // pixels that the pointer has moved in this stroke
    double stroke_height; // of the ground where the stroke began
    double owed;          // seconds of brushing
} GroundTools;

GroundTools ground_tools_make(Game *game, OpenLevel *open);
// Each frame, whatever the tool. Returns how far a new tile has moved every place.
Vec2 ground_tools_use(GroundTools *tools, const Tool *tool, const Pointing *pointing, double seconds);
// Each frame, once the level has caught up.
void ground_tools_ease(GroundTools *tools, double seconds);
// Ends any stroke where it is.
void ground_tools_let_go(GroundTools *tools);

// The knobs, the brush and the grid of tiles.
void ground_tools_mark(const GroundTools *tools, const Tool *tool, const Pointing *pointing, Markers *markers);
// The tool's rows of the panel.
void ground_tools_draw_rows(GroundTools *tools, const Tool *tool, Rect *body);
