// The tools that place, draw, select, drag and erase things.
#pragma once

#include "screens/editor/inspector.h"
#include "screens/editor/sketch.h"
#include "screens/editor/toolbox.h"

typedef enum DragKind { DRAG_NONE, DRAG_PART, DRAG_SELECTION, DRAG_BOX } DragKind;

typedef struct ThingDrag {
    DragKind kind;
    Spot start;          // of the pointer
    bool has_moved;      // far enough to be no click
    Part part;           // in hand
    Vec2 part_start;     // where that was
    Spot to_part;        // pixels from the pointer to it
    Places places;       // of the whole selection, at the start
    Vec2 shift;          // so far
    const Tool *placing; // if the thing is new
} ThingDrag;

typedef struct ThingTools {
    Game *game;
    OpenLevel *open;
    Selection selection;
    Inspector inspector; // of that
    Part last_part;      // that was clicked: Delete takes it alone out of its curve
    Pick hovered;
    ThingDrag drag;
    Sketch sketch;
    const Tool *tool; // as last used

    // The player's choices.
    double grid;         // metres
    bool draws_outlines; // rather than circles
    bool has_body;       // for new blobs
    Shape body;
} ThingTools;

void thing_tools_start(ThingTools *tools, Game *game, OpenLevel *open);
void thing_tools_free(ThingTools *tools);

// Each frame, whatever the tool.
void thing_tools_use(ThingTools *tools, const Tool *tool, const Pointing *pointing);
// Ends any drag where it is.
void thing_tools_let_go(ThingTools *tools);
// Puts the sketch into the level, if it has places enough. False if there was none.
bool thing_tools_finish_sketch(ThingTools *tools);
// The sketch's last place, or else the clicked place of a curve, or else the selection.
void thing_tools_delete(ThingTools *tools);
// The selected thing if there is just one, else NO_THING.
Thing thing_tools_sole(const ThingTools *tools);
