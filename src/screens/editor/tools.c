// What the pointer does to the level with each tool.
#include "edit/heights.h"
#include "edit/tiles.h"
#include "game/journal.h"
#include "ground/surface.h"
#include "render/scene/viewpoint.h"
#include "screens/editor/workshop.h"

#define BRUSH_STEP (1.0 / 30) // seconds

static Thing thing_under_pointer(const Workshop *shop) {
    const Camera *camera = &shop->orbit.camera;
    Spot pointer = shop->game->input.pointer, spot;
    double least = 1.6 * KNOB_REACH * camera->height / PICTURE_POINTS;
    Thing nearest = {0};
    Vec2 place;
    for (Thing thing = {0}; thing_next(&shop->level, &thing);) {
        thing_place(&shop->level, thing, &place);
        if (!camera_project(camera, vec2_at_height(place, surface_height(&shop->level.lattice, place)), &spot))
            continue;
        double distance = hypot(spot.x - pointer.x, spot.y - pointer.y);
        if (distance < least) {
            least = distance;
            nearest = thing;
        }
    }
    return nearest;
}

static void aim(Workshop *shop) {
    const Camera *camera = &shop->orbit.camera;
    Spot pointer = shop->game->input.pointer;
    KnobSource source = workshop_knob_source(shop);
    shop->points = shop->stroking || (!ui_has_pointer(shop->game->ui) && !shop->turning);
    shop->pointer = knobs_focus_at(source.lattice, camera, pointer);
    if (shop->stroking)
        return;
    bool takes_things = shop->tool == TOOL_SELECT || shop->tool >= TOOL_COIN;
    bool takes_knobs = shop->tool == TOOL_POINT || shop->tool == TOOL_FREE || shop->tool == TOOL_FIX;
    shop->hovered = shop->points && takes_things ? thing_under_pointer(shop) : (Thing){0};
    shop->knobs.shown = takes_knobs;
    shop->knobs.focus = shop->pointer;
    shop->knobs.has_chosen = shop->points && takes_knobs &&
                             knobs_pick(&shop->knobs, &source, camera, pointer, KNOB_REACH, &shop->knobs.chosen);
}

static void toggle_tile(Workshop *shop) {
    Tile tile = workshop_tile(shop);
    bool solid = !lattice_is_solid(&shop->level.lattice, tile);
    Vec2 shift;
    if (!tiles_set(&shop->level, tile, solid, &shift)) {
        audio_cue(shop->game->audio, CUE_ERROR);
        return;
    }
    // The island stays where it is on the screen.
    Camera *cameras[] = {&shop->orbit.camera, &shop->orbit.goal, &shop->orbit.eased};
    for (int i = 0; i < COUNT_OF(cameras); i++)
        cameras[i]->target = vec3_add(cameras[i]->target, vec2_at_height(shift, 0));
    audio_cue(shop->game->audio, solid ? CUE_PLACE : CUE_DELETE);
    workshop_change(shop, CHANGE_ANY);
}

static Thing add_thing(Workshop *shop) {
    Level *level = &shop->level;
    if (shop->tool == TOOL_PATH)
        return shop->selected.kind == THING_BLOB ? thing_extend_path(level, shop->selected.index, shop->pointer)
                                                 : (Thing){0};
    Thing thing = thing_add(level, THING_COIN + (shop->tool - TOOL_COIN),
                            shop->tool == TOOL_PAD ? shop->pad_kind : shop->blob_kind, shop->pointer);
    thing.part = thing.kind == THING_WALL; // the drag draws it
    return thing;
}

void workshop_delete_selected(Workshop *shop) {
    if (!thing_delete(&shop->level, shop->selected))
        return;
    shop->selected = shop->hovered = (Thing){0};
    audio_cue(shop->game->audio, CUE_DELETE);
    workshop_change(shop, CHANGE_ANY);
}

// Returns whether a stroke follows.
static bool press(Workshop *shop) {
    const Lattice *lattice = &shop->level.lattice;
    shop->pulled = shop->owed = 0;
    shop->stroke_height = surface_height(lattice, shop->pointer);
    if (shop->tool == TOOL_TILES) {
        toggle_tile(shop);
        return false;
    }
    if (tool_is_brush(shop->tool))
        return true;
    if (shop->tool == TOOL_POINT) {
        shop->turning = !shop->knobs.has_chosen;
        if (shop->knobs.has_chosen)
            shop->drag = knob_drag_start(&shop->orbit.camera, knob_place(lattice, shop->knobs.chosen),
                                         shop->game->input.pointer);
        return shop->knobs.has_chosen;
    }
    bool adds =
        shop->tool != TOOL_SELECT && shop->tool != TOOL_ERASE && (!shop->hovered.kind || shop->tool == TOOL_WALL);
    shop->selected = adds ? add_thing(shop) : shop->hovered;
    shop->turning = !shop->selected.kind;
    if (adds && shop->selected.kind) {
        audio_cue(shop->game->audio, CUE_PLACE);
        workshop_change(shop, CHANGE_ANY);
    }
    if (shop->tool == TOOL_ERASE)
        workshop_delete_selected(shop);
    shop->drag.start = shop->game->input.pointer;
    return shop->selected.kind != THING_NONE;
}

Range workshop_range(const Workshop *shop) {
    if (shop->tool == TOOL_FIX)
        return (Range){0, 0};
    return (Range){round_to_int(100 * shop->low) * OFFSET_PER_CENTIMETRE,
                   round_to_int(100 * shop->high) * OFFSET_PER_CENTIMETRE};
}

static void pull_point(Workshop *shop, double seconds) {
    double metres = round_to_int(100 * knob_drag_move(&shop->drag, shop->game->input.pointer)) / 100.0;
    if (metres == shop->pulled)
        return;
    heights_move_point(&shop->level, shop->knobs.chosen, metres - shop->pulled);
    audio_creak(shop->game->audio, knob_place(&shop->level.lattice, shop->knobs.chosen),
                (metres - shop->pulled) / greater(seconds, 0.001));
    shop->pulled = metres;
    workshop_change(shop, CHANGE_HEIGHTS);
}

static void brush(Workshop *shop, double seconds) {
    shop->owed += seconds;
    if (shop->owed < BRUSH_STEP)
        return;
    bool lifts = shop->tool == TOOL_RAISE || shop->tool == TOOL_LOWER;
    double amount = shop->strength * shop->owed;
    heights_brush(&shop->level, (Brush){.kind = lifts                       ? BRUSH_RAISE
                                                : shop->tool == TOOL_SMOOTH ? BRUSH_SMOOTH
                                                                            : BRUSH_FLATTEN,
                                        .at = shop->pointer,
                                        .radius = shop->radius,
                                        .amount = shop->tool == TOOL_LOWER ? -amount
                                                  : lifts                  ? amount
                                                                           : lesser(5 * amount, 0.8),
                                        .height = shop->stroke_height});
    audio_creak(shop->game->audio, vec2_at_height(shop->pointer, shop->stroke_height), shop->strength);
    shop->owed = 0;
    workshop_change(shop, CHANGE_HEIGHTS);
}

// A click on a knob paints it alone; elsewhere, and in a drag, the brush paints all that it covers.
static void paint(Workshop *shop) {
    const Input *input = &shop->game->input;
    shop->pulled += fabs(input->motion.x) + fabs(input->motion.y);
    if (input_pressed(input, ACTION_GRAB))
        shop->pulled = 0;
    if (shop->knobs.has_chosen && shop->pulled < KNOB_REACH)
        heights_set_range(&shop->level, shop->knobs.chosen, workshop_range(shop));
    else
        heights_paint_range(&shop->level, shop->pointer, shop->radius, workshop_range(shop));
    workshop_change(shop, CHANGE_HEIGHTS);
}

static void carry(Workshop *shop) {
    Spot pointer = shop->game->input.pointer;
    shop->pulled = greater(shop->pulled, hypot(pointer.x - shop->drag.start.x, pointer.y - shop->drag.start.y));
    Vec2 before, after;
    if (shop->pulled > 4 && thing_place(&shop->level, shop->selected, &before) &&
        thing_move(&shop->level, shop->selected, shop->pointer) && thing_place(&shop->level, shop->selected, &after) &&
        vec2_distance(before, after) > 0)
        workshop_change(shop, CHANGE_ANY);
}

void workshop_use_tool(Workshop *shop, double seconds) {
    const Input *input = &shop->game->input;
    aim(shop);
    if (shop->points && !shop->stroking && input_pressed(input, ACTION_GRAB)) {
        journal("tool %d at %.2f,%.2f", shop->tool, shop->pointer.x, shop->pointer.z);
        shop->stroking = press(shop);
    }
    if (!shop->stroking)
        return;
    if (shop->tool == TOOL_POINT)
        pull_point(shop, seconds);
    else if (shop->tool == TOOL_FREE || shop->tool == TOOL_FIX)
        paint(shop);
    else if (tool_is_brush(shop->tool))
        brush(shop, seconds);
    else
        carry(shop);
    shop->stroking = input_held(input, ACTION_GRAB);
}
