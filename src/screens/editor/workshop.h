// The state of the editor's screen, for the files that share its work.
#pragma once

#include "edit/things.h"
#include "screens/editor/proof.h"
#include "view/attempt_view.h"
#include "view/document.h"
#include "view/knobs.h"
#include "view/orbit_camera.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_TILES,
    TOOL_POINT,
    TOOL_RAISE,
    TOOL_LOWER,
    TOOL_SMOOTH,
    TOOL_FLATTEN,
    TOOL_FREE,
    TOOL_FIX,
    TOOL_COIN,
    TOOL_PAD,
    TOOL_WALL,
    TOOL_BLOB,
    TOOL_PATH,
    TOOL_ERASE,
    TOOL_COUNT
} Tool;

// How much of the view a change to the level has outdated.
typedef enum Change { CHANGE_NONE, CHANGE_HEIGHTS, CHANGE_ANY } Change;

typedef struct Workshop {
    Game *game;
    Level level;
    Document document;
    Change outdated;  // the view is rebuilt before it is next used
    bool uncommitted; // the level differs from the draft; that becomes a step once the player lets go

    Playfield *playfield;
    Attempt *attempt;
    Trial untouched, solved;
    Quest *quest;
    double proposed_par; // while the player is asked about it, else 0
    AttemptView view;
    Orbit orbit;
    Knobs knobs;

    Tool tool;
    Thing selected, hovered;
    bool points;  // at the scene rather than a panel
    Vec2 pointer; // on the map
    bool stroking, turning;
    KnobDrag drag;
    double pulled;        // metres of the drag that the level has had
    double stroke_height; // of the ground where the stroke began
    double owed;          // seconds of brushing

    int tab, pad_kind, blob_kind;
    double radius, strength, low, high; // of the brush, and the range that it paints
    Scroll scroll;
    bool rehearses;
} Workshop;

static inline void workshop_change(Workshop *shop, Change change) {
    shop->outdated = change > shop->outdated ? change : shop->outdated;
    shop->uncommitted = true;
}

static inline KnobSource workshop_knob_source(const Workshop *shop) {
    return (KnobSource){&shop->level.lattice, shop->level.ranges, NULL, true};
}

static inline bool tool_is_brush(Tool tool) {
    return tool >= TOOL_RAISE && tool <= TOOL_FIX;
}

// The tile under the pointer, which may be off the map.
static inline Tile workshop_tile(const Workshop *shop) {
    double size = shop->level.lattice.tile_size;
    return (Tile){(int)floor(shop->pointer.x / size), (int)floor(shop->pointer.z / size)};
}

// work.c
// Makes the view match the level and, unless the player still holds something, the draft too.
void workshop_catch_up(Workshop *shop);
void workshop_free_view(Workshop *shop);
void workshop_test(Workshop *shop);
// Starts the solver, or stops it.
void workshop_solve(Workshop *shop);
void workshop_follow_quest(Workshop *shop);

// tools.c
void workshop_use_tool(Workshop *shop, double seconds);
void workshop_delete_selected(Workshop *shop);
Range workshop_range(const Workshop *shop);

// signs.c
void workshop_draw_signs(Workshop *shop, Markers *markers);

// hud.c and inspector.c
void workshop_draw_hud(Workshop *shop);
void workshop_inspect_tool(Workshop *shop, Rect *body);
void workshop_inspect_hole(Workshop *shop, Rect *body);
void workshop_inspect_rules(Workshop *shop, Rect *body);
