// The editor's tools, each a row of data, and the palette that they are chosen from.
#pragma once

#include "edit/heights.h"
#include "edit/things.h"
#include "ui/ui.h"

// What the pointer does with a tool.
typedef enum Gesture {
    GESTURE_SELECT,
    GESTURE_ERASE,
    GESTURE_PLACE, // a click adds a thing, and a drag gives it its length or radius
    GESTURE_DRAW,  // a curve, place by place
    GESTURE_TILES,
    GESTURE_POINT,
    GESTURE_BRUSH,
    GESTURE_RANGE,
} Gesture;

typedef enum ToolGroup { TOOLS_GROUND, TOOLS_KNOBS, TOOLS_GOALS, TOOLS_WALLS, TOOLS_THINGS, TOOLS_ALWAYS } ToolGroup;

typedef struct Tool {
    ToolGroup group;
    Gesture gesture;
    Icon icon;
    const char *name, *help; // in English, marked TRANSLATABLE

    BrushKind brush;
    bool inverts; // the brush lowers, or the range fixes

    ThingType type;
    int kind;                                  // to place, which the player may change
    void (*finish)(Level *level, void *thing); // what sets a newly placed thing apart; may be NULL
    const Fields *level_fields;                // if the curve is the level's own, the group that holds it
    bool is_second_curve;                      // of that group
} Tool;

enum { MAX_TOOLS = 64 };

typedef struct Toolbox {
    Tool tools[MAX_TOOLS];
    int count;
    int chosen;
    int group; // a ToolGroup: the one on show
} Toolbox;

// A type of thing that no row names gets a plain tool.
void toolbox_fill(Toolbox *toolbox);
// To the next tool, or for -1 the one before.
void toolbox_turn(Toolbox *toolbox, int step);
// The tabs of the groups, and the tools of one as a grid. Returns whether a tool was chosen.
bool toolbox_draw(Toolbox *toolbox, Ui *ui, Canvas *canvas, Rect groups, Rect tools);

static inline const Tool *toolbox_tool(const Toolbox *toolbox) {
    return &toolbox->tools[toolbox->chosen];
}

// The thing that the tool works on, or any of its type.
Thing tool_subject(const Tool *tool);

static inline bool tool_is_for_things(const Tool *tool) {
    return tool->gesture == GESTURE_SELECT || tool->gesture == GESTURE_ERASE || tool->gesture == GESTURE_PLACE ||
           tool->gesture == GESTURE_DRAW;
}
